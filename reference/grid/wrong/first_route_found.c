#include <stdbool.h>
#include <stdio.h>

static int n, maze[10][10], length;

static bool solve(int r, int c, int steps)
{
    if (maze[r][c] != 0)
        return false;
    if (r == n - 2 && c == n - 2) {
        length = steps;
        return true;
    }
    maze[r][c] = 2;
    return solve(r, c + 1, steps + 1) || solve(r + 1, c, steps + 1)
        || solve(r, c - 1, steps + 1) || solve(r - 1, c, steps + 1);
}

int main(void)
{
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            scanf("%d", &maze[r][c]);
    if (solve(1, 1, 0))
        printf("%d\n", length);
    else
        puts("No solution");
    return 0;
}
