// the real work is in the other file, the handout wants it called main.cpp
#include "homework 3 final (2).cc"
