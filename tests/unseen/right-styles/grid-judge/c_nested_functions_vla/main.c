#include <stdio.h>
#define MIN(a,b) ({ typeof(a) _a=(a), _b=(b); _a<_b?_a:_b; })
int main() {
  int n; scanf("%d",&n);
  int g[n][n];
  int read(void) { int v; scanf("%d",&v); return v; }
  void each(void (*f)(int,int)) { for (int r=0;r<n;r++) for (int c=0;c<n;c++) f(r,c); }
  void load(int r,int c) { g[r][c] = read() ? 1000 : 500; }
  void relax(int r,int c) { if (g[r][c]!=1000) g[r][c]=MIN(g[r][c],1+MIN(MIN(g[r-1][c],g[r+1][c]),MIN(g[r][c-1],g[r][c+1]))); }
  each(load); g[1][1]=0;
  for (int t=n*n;t--;) each(relax);
  switch (g[n-2][n-2]) { case 0 ... 499: printf("%d\n",g[n-2][n-2]); break; default: puts("No solution"); }
}
