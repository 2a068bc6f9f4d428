#include <array>
#include <cstdio>
#include <algorithm>
struct M { short v[64][64]; };
M operator*(const M& a, const M& b) {
    M c;
    for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++) {
        short m = 999;
        for (int k = 0; k < 64; k++) if (a.v[i][k] + b.v[k][j] < m) m = a.v[i][k] + b.v[k][j];
        c.v[i][j] = m;
    }
    return c;
}
int main() {
    int n; std::array<std::array<int, 10>, 10> g; for (auto& r : g) r.fill(1);
    std::scanf("%d", &n);
    for (int i = 0; i < n * n; i++) std::scanf("%d", &g[i / n][i % n]);
    M m;
    for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++)
        m.v[i][j] = i == j ? 0 : std::abs(i/8 - j/8) + std::abs(i%8 - j%8) == 1 && !g[j/8+1][j%8+1] ? 1 : 999;
    for (int k = 6; k --> 0;) m = m * m;
    int a = m.v[0][9 * (n - 3)];
    std::printf(a < 999 ? "%d\n" : "No solution\n", a);
}
