#include <stdio.h>
#include <assert.h>
#define LOG(f, ...) fprintf(stderr, "[%s:%d] " f "\n", __func__, __LINE__, ##__VA_ARGS__)
int main(void) {
    int n, g[100], q[100], h = 0, t = 0;
    assert(scanf("%d", &n) == 1);
    for (int i = 0; i < n*n; i++) assert(scanf("%d", g+i) == 1);
    LOG("read ok, no error");
    g[q[t++] = n+1] = 2;
    while (h < t) {
        int p = q[h++];
        LOG("pop (%d,%d) dist=%d", p/n, p%n, g[p]-2);
        for (int *d = (int[]){1, -1, n, -n, 0}; *d; d++) if (!g[p+*d]) g[q[t++] = p+*d] = g[p]+1;
    }
    if (g[n*n-n-2]) printf("%d\n", g[n*n-n-2]-2); else puts("No solution");
}
