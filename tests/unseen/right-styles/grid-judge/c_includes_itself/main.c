#ifndef DIR
#include <stdio.h>
int n, g[100];
void up(int,int), down(int,int), left(int,int), right(int,int);
#define DIR up
#define BY -n
#include __FILE__
#define DIR down
#define BY +n
#include __FILE__
#define DIR left
#define BY -1
#include "main.c"
#define DIR right
#define BY +1
#include "main.c"
int main() {
   scanf("%d", &n);
   for (int i = 0; i < n*n; i++) { scanf("%d", g+i); g[i] = 99 * !g[i]; }
   right(n, 0);
   if (g[n*n-n-2] < 99) printf("%d\n", g[n*n-n-2]); else puts("No solution");
}
#else
void DIR(int p, int d) { p = p BY; if (d < g[p]) { g[p] = d++; up(p,d); down(p,d); left(p,d); right(p,d); } }
#undef DIR
#undef BY
#endif
