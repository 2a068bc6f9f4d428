#include "../include/Grid.hpp"
const char* const kNone = "No solution";
