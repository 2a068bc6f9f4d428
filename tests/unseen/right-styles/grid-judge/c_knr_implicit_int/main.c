#include <stdio.h>
int m[10][10]; n; best = 999;
walk(r, c, d)
register r, c;
int d;
{
	if (m[r][c] || d >= best) return;
	if (r == n-2 && c == n-2) { best = d; return; }
	m[r][c]++;
	walk(r+1, c, d+1); walk(r, c+1, d+1);
	walk(r-1, c, d+1); walk(r, c-1, d+1);
	m[r][c]--;
}
main(argc, argv)
char **argv;
{
	auto i;
	scanf("%d", &n);
	for (i = 0; i < n*n; i++) scanf("%d", &m[i/n][i%n]);
	walk(1, 1, 0);
	best < 999 ? printf("%d\n", best) : puts("No solution");
	exit(0);
}
