#include <stdio.h>
#include <stdlib.h>
int main(int argc, char *argv[]) {
    FILE *in = argc > 1 ? fopen(argv[1], "r") : fopen("D:\\homework\\maze.txt", "r");
    if (in == NULL) in = stdin;
    int n;
    if (fscanf(in, "%d", &n) != 1 || n < 4 || n > 10) { printf("Invalid size!\n"); return 1; }
    int **m = calloc(n, sizeof(int *));
    for (int i = 0; i < n; i++) { m[i] = calloc(n, sizeof(int)); for (int j = 0; j < n; j++) fscanf(in, "%d", *(m+i)+j); }
    fclose(in);
    m[1][1] = -1;
    for (int k = -1; k > -70; k--) for (int i = 1; i < n-1; i++) for (int j = 1; j < n-1; j++)
        if (m[i][j] == 0 && (m[i-1][j] == k || m[i+1][j] == k || m[i][j-1] == k || m[i][j+1] == k)) m[i][j] = k-1;
    if (m[n-2][n-2]) printf("%d\n", ~m[n-2][n-2]); else printf("No solution\n");
    fclose(stdout);
    return 0;
}
