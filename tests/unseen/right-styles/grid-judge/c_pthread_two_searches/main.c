#include <pthread.h>
#include <stdio.h>
#include <stdint.h>
int n, wall[100], dist[2][100];
_Thread_local int *mine;
void fill(int p, int d) { if (!wall[p] && d < mine[p]) { mine[p] = d++; fill(p+1,d); fill(p-1,d); fill(p+n,d); fill(p-n,d); } }
void *worker(void *arg) {
    mine = dist[(intptr_t)arg];
    for (int i = 0; i < 100; i++) mine[i] = 500;
    fill(arg ? n*n-n-2 : n+1, 0);
    return NULL;
}
int main(void) {
    pthread_t t[2]; int best = 500;
    scanf("%d", &n);
    for (int i = 0; i < n*n; i++) scanf("%d", &wall[i]);
    for (intptr_t i = 0; i < 2; i++) pthread_create(t+i, NULL, worker, (void *)i);
    for (int i = 0; i < 2; i++) pthread_join(t[i], NULL);
    for (int i = 0; i < 100; i++) if (dist[0][i]+dist[1][i] < best) best = dist[0][i]+dist[1][i];
    if (best < 500) printf("%d\n", best); else puts("No solution");
}
