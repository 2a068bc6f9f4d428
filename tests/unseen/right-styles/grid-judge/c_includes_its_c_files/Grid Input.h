#pragma once
#include <stdio.h>
int load(int *g) { int n; scanf("%d", &n); for (int i = 0; i < n * n; i++) scanf("%d", g++); return n; }
