#pragma comment(linker, "/STACK:1024000000,1024000000")
#include <iostream>
#include <sys/resource.h>
using std::cin; using std::cout;
int n, w[100], d[100];
void dfs(int p, int s) { if (w[p] || (d[p] && d[p] <= s)) return; d[p] = s; for (int k : {-n, -1, 1, n}) dfs(p + k, s + 1); }
void main_() {
    cin >> n; for (int i = 0; i < n * n; i++) cin >> w[i];
    dfs(n + 1, 1);
    if (int a = d[n * n - n - 2]) cout << a - 1; else cout << "No solution";
    cout << std::flush;
}
int main() {
    rlimit r; // recursion might be deep
    if (!getrlimit(RLIMIT_STACK, &r) && r.rlim_cur < (64u << 20) && r.rlim_max >= (64u << 20)) { r.rlim_cur = 64u << 20; setrlimit(RLIMIT_STACK, &r); }
    main_();
    std::quick_exit(0);
}
