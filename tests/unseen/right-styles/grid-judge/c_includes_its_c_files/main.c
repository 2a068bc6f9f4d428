#include "lib/queue.c"
#include "Grid Input.h"
int main(void) {
    int g[100], n = load(g);
    push(n + 1, 0);
    while (head < tail) {
        struct item it = items[head++];
        if (g[it.at]) continue;
        if (it.at == n * n - n - 2) { printf("%d\n", it.steps); return 0; }
        g[it.at] = 1;
        push(it.at + 1, it.steps + 1); push(it.at - 1, it.steps + 1);
        push(it.at + n, it.steps + 1); push(it.at - n, it.steps + 1);
    }
    puts("No solution");
    return 0;
}
