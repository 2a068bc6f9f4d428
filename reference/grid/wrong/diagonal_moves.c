#include <stdio.h>

struct node { int x, y, step; } queue[128];
int cell[10][10];

int main(void)
{
  int n, head, tail = 1;
  scanf("%d", &n);
  for (int x = 0; x < n; x++)
    for (int y = 0; y < n; y++)
      scanf("%d", &cell[x][y]);

  queue[0] = (struct node){1, 1, 0};
  cell[1][1] = 1;
  for (head = 0; head < tail; head++) {
    struct node now = queue[head];
    if (now.x == n - 2 && now.y == n - 2) {
      printf("%d\n", now.step);
      return 0;
    }
    for (int x = now.x - 1; x <= now.x + 1; x++)
      for (int y = now.y - 1; y <= now.y + 1; y++)
        if (cell[x][y] == 0) {
          cell[x][y] = 1;
          queue[tail++] = (struct node){x, y, now.step + 1};
        }
  }
  printf("No solution\n");
  return 0;
}
