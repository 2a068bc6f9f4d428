#include <iostream>
template <int N> struct Board {
    int g[N * N] = {};
    constexpr int solve() {
        int q[N * N] = {N + 1}, t = 1; g[N + 1] = 1;
        for (int h = 0; h < t; h++) for (int k : {1, -1, N, -N}) if (!g[q[h] + k]) { g[q[h] + k] = g[q[h]] + 1; q[t++] = q[h] + k; }
        return g[N * N - N - 2] - 1;
    }
};
static_assert(Board<4>{{1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1}}.solve() == 2, "unit test");
template <int N> int run(int n) {
    if (n != N) return run<N + 1>(n);
    Board<N> b; for (int& x : b.g) std::cin >> x;
    return b.solve();
}
template <> int run<11>(int) { return -1; }
int main() { int n; std::cin >> n; n = run<4>(n); if (~n) std::cout << n << "\n"; else std::cout << "No solution\n"; }
