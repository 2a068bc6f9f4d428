#include <stdio.h>
int g[100], q[100], d[100];
int main()
{
	int n, i, front = 0, rear = 0;
	scanf("%d", &n);
	for (i = 0; i < n * n; i++)
		scanf("%d", g + i);
	int move[4] = {1, n, -1, -n};
	q[rear++] = n + 1;
	g[n + 1] = 1;
	while (front < rear) {
		int p = q[front];
		if (p == n * n - n - 2) {
			printf("%d", d[p]);
			return 0;
		}
		for (i = 0; i < 4; i++)
			if (g[p + move[i]] == 0) {
				g[p + move[i]] = 1;
				d[p + move[i]] = d[p] + 1;
				q[rear++] = p + move[i];
			}
	}
	printf("No solution");
}
