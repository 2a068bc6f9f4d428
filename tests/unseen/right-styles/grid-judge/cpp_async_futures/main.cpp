#include <future>
#include <iostream>
#include <vector>
#include <algorithm>
int n;
void fill(std::vector<int>& g, int p, int d) { if (d < g[p]) { g[p] = d; for (int k : {1, n, -1, -n}) fill(g, p + k, d + 1); } }
int main() {
    std::cin >> n;
    std::vector<int> g(n * n);
    std::generate(g.begin(), g.end(), [] { int x; std::cin >> x; return x ? 0 : 999; });
    auto from = [g](int p) mutable { fill(g, p, 1); return g[n * n - n - 2]; };
    // the first step is either right or down: try both at once
    auto right = std::async(std::launch::async, from, n + 2), down = std::async(std::launch::async, from, 2 * n + 1);
    int a = std::min(right.get(), down.get());
    std::cout << (a == 999 ? "No solution" : std::to_string(a)) << std::endl;
}
