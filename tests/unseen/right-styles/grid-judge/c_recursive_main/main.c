#include <stdio.h>
int n, cost[100], level;
int main(int p, char **v) {
    if (!n) {
        scanf("%d", &n);
        for (int i = 0, x; i < n*n; i++) scanf("%d", &x), cost[i] = x ? -1 : 777;
        main(n+1, v);
        cost[n*n-n-2] == 777 ? puts("No solution") : printf("%d\n", cost[n*n-n-2]);
    } else if (level < cost[p]) {
        cost[p] = level++;
        main(p+n, v); main(p+1, v); main(p-n, v); main(p-1, v);
        level--;
    }
    return 0;
}
