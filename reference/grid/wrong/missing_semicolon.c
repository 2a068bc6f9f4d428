#include <stdio.h>

int n, m[10][10], best = 500;

void walk(int i, int j, int s)
{
    if (m[i][j] || s >= best) return;
    if (i == n - 2 && j == n - 2) best = s;
    m[i][j] = 1
    walk(i + 1, j, s + 1);
    walk(i, j + 1, s + 1);
    walk(i - 1, j, s + 1);
    walk(i, j - 1, s + 1);
    m[i][j] = 0;
}

int main()
{
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &m[i / n][i % n]);
    walk(1, 1, 0);
    if (best < 500) printf("%d\n", best);
    else printf("No solution\n");
    return 0;
}
