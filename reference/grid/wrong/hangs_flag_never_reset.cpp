#include <algorithm>
#include <cstdio>
using namespace std;
const int INF = 1000;
int wall[10][10], d[10][10];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &wall[i][j]);
            d[i][j] = INF;
        }
    d[1][1] = 0;
    bool changed = true;
    while (changed) {
        for (int i = 1; i < n - 1; i++)
            for (int j = 1; j < n - 1; j++) {
                int via = 1 + min({d[i - 1][j], d[i + 1][j], d[i][j - 1], d[i][j + 1]});
                if (!wall[i][j] && via < d[i][j]) {
                    d[i][j] = via;
                    changed = true;
                }
            }
    }
    if (d[n - 2][n - 2] == INF) puts("No solution");
    else printf("%d\n", d[n - 2][n - 2]);
    return 0;
}
