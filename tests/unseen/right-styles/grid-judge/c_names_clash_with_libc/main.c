#include <stdio.h>
int y0, y1, j0, j1, index, time[10][10], link[10][10], signal;
void step(int x, int y, int clock);
void read(void) {
  scanf("%d", &index);
  for (j0 = 0; j0 < index; j0++) for (j1 = 0; j1 < index; j1++) { scanf("%d", &link[j0][j1]); time[j0][j1] = 99; }
}
void write(void) { signal = time[y1][y1]; if (signal == 99) printf("No solution\n"); else printf("%d\n", signal); }
int open(int x, int y) { return !link[x][y]; }
void step(int x, int y, int clock) {
  if (!open(x, y) || time[x][y] <= clock) return;
  time[x][y] = clock++;
  step(x+1, y, clock); step(x-1, y, clock); step(x, y+1, clock); step(x, y-1, clock);
}
int main() { read(); y0 = 1; y1 = index - 2; step(y0, y0, 0); write(); return 0; }
