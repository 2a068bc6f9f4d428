#include "../config.h"
struct item { int at, steps; } items[CAPACITY];
int head, tail;
void push(int at, int steps) { items[tail++] = (struct item){.steps = steps, .at = at}; }
