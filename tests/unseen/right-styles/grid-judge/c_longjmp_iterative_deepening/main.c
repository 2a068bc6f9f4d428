#include <setjmp.h>
#include <stdio.h>
#include <string.h>
static jmp_buf found;
static int n, limit, wall[100], left_at[100];
static void dive(int p, int left) {
    if (wall[p] || left_at[p] >= left) return;
    if (p == n*n-n-2) longjmp(found, 1);
    left_at[p] = left--;
    dive(p+1, left), dive(p+n, left), dive(p-1, left), dive(p-n, left);
}
int main(void) {
    fscanf(stdin, " %d", &n);
    for (int i = 0; i < n*n; ++i) fscanf(stdin, " %1d", wall+i);
    if (setjmp(found)) return fprintf(stdout, "%d\n", limit), 0;
    while (++limit < 65) memset(left_at, -1, sizeof left_at), dive(n+1, limit);
    fputs("No solution\n", stdout);
}
