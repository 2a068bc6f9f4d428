#include <stdio.h>
#include <math.h>
#define FOR(i, from, to) for (int i = (from); i < (to); i++)

int main() {
  int n, wall[12][12];
  double d[12][12];
  scanf("%d", &n);
  FOR(i, 0, n) FOR(j, 0, n) {
    scanf("%d", &wall[i][j]);
    d[i][j] = INFINITY;
  }
  d[1][1] = 0;
  // no route is longer than n*n, so that many sweeps are enough
  FOR(sweep, 0, n * n) FOR(i, 1, n - 1) FOR(j, 1, n - 1) {
    if (wall[i][j]) continue;
    double nearest = fmin(fmin(d[i-1][j], d[i+1][j]), fmin(d[i][j-1], d[i][j+1]));
    d[i][j] = fmin(d[i][j], nearest + 1);
  }
  if (isinf(d[n-2][n-2])) printf("NO SOLUTION\n");
  else printf("%.0f \n", d[n-2][n-2]);
  return 0;
}
