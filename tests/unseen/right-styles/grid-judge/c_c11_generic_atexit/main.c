#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <inttypes.h>
#define println(x) printf(_Generic((x), char *: "%s\n", default: "%d\n"), x)
#define DIRS X(0,1) X(1,0) X(0,-1) X(-1,0)
struct { uint8_t wall : 1, steps : 7; } cell[10][10];
_Static_assert(sizeof cell == 100, "one byte each");
uint8_t n;
void report(void) { int s = cell[n-2][n-2].steps; s == 127 ? println("No solution") : println(s); }
__attribute__((constructor)) void load(void) {
    scanf("%" SCNu8, &n);
    for (int i = 0; i < n*n; i++) { char c; scanf(" %c", &c); cell[i/n][i%n].wall = c & 1; cell[i/n][i%n].steps = 127; }
}
void flood(int r, int c, int s) {
    if (cell[r][c].wall || cell[r][c].steps <= s) return;
    cell[r][c].steps = s;
#define X(a,b) flood(r+a, c+b, s+1);
    DIRS
}
noreturn void run(void) { atexit(report); flood(1, 1, 0); exit(EXIT_SUCCESS); }
int main(void) { run(); }
