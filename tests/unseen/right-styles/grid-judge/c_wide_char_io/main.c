#include <wchar.h>
int main(void) {
    unsigned n, w[100]; unsigned long long ways[66][100] = {0};
    wscanf(L"%u", &n);
    for (unsigned i = 0; i < n*n; i++) wscanf(L"%u", &w[i]);
    ways[0][n+1] = 1; // is there a walk of exactly t steps?!
    for (int t = 1; t < 66; t++) {
        for (unsigned i = 0; i < n*n; i++)
            if (!w[i]) ways[t][i] = ways[t-1][i-1] || ways[t-1][i+1] || ways[t-1][i-n] || ways[t-1][i+n];
        if (ways[t][n*n-n-2]) { wprintf(L"%d\n", t); return 0; }
    }
    wprintf(L"%ls\n", L"No solution");
}
