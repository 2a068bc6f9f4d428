#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int cell, steps;
} Entry;

int main(void)
{
    int n;
    if (scanf("%d", &n) != 1)
        return EXIT_FAILURE;

    int *blocked = malloc(n * n * sizeof *blocked);
    Entry *queue = malloc(n * n * sizeof *queue);
    for (int i = 0; i < n * n; i++)
        scanf("%d", blocked + i);

    const int offset[] = { -n, -1, 1, n };
    int head = 0, tail = 0, answer = -1;
    queue[tail++] = (Entry){ .cell = n + 1, .steps = 0 };
    blocked[n + 1] = 1;
    while (head < tail && answer < 0) {
        Entry old = queue[head++];
        if (old.cell == (n - 2) * (n + 1))
            answer = old.steps;
        for (int k = 0; k < 4; k++) {
            int new = old.cell + offset[k];
            if (!blocked[new]) {
                blocked[new] = 1;
                queue[tail++] = (Entry){ new, old.steps + 1 };
            }
        }
    }

    if (answer < 0)
        puts("No solution");
    else
        printf("%d\n", answer);
    free(queue);
    free(blocked);
    return 0;
}
