#include <stdio.h>

int size;
int map[10][10];
int dist[10][10];

void spread(int row, int col, int d) {
    if (map[row][col] == 1) return;
    if (dist[row][col] != 0 && dist[row][col] <= d) return;
    dist[row][col] = d;
    spread(row, col + 1, d + 1);
    spread(row + 1, col, d + 1);
    spread(row, col - 1, d + 1);
    spread(row - 1, col, d + 1);
}

int main(void) {
    scanf("%d", &size);
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            scanf("%d", map[row][col]);
        }
    }
    spread(1, 1, 1);
    if (dist[size - 2][size - 2] == 0) {
        printf("No solution\n");
    } else {
        printf("%d\n", dist[size - 2][size - 2] - 1);
    }
    return 0;
}
