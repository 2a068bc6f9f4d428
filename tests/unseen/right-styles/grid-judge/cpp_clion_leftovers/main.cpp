#include <iostream>
#include <map>
#include <tuple>
// TIP To <b>Run</b> code, press <shortcut actionId="Run"/>
int main() {
    int n; std::cin >> n;
    std::map<std::tuple<int, int>, bool> free;
    for (int i = 0; i < n * n; ++i) { bool b; std::cin >> b; free[{i / n, i % n}] = !b; }
    std::multimap<int, std::tuple<int, int>> todo{{0, {1, 1}}};
    for (const auto &[d, p] : todo) {
        if (!free[p]) continue;
        free[p] = false;
        auto [r, c] = p;
        if (r == n - 2 && c == r) { std::cout << d << std::endl; return 0; }
        todo.insert({{d + 1, {r + 1, c}}, {d + 1, {r - 1, c}}, {d + 1, {r, c + 1}}, {d + 1, {r, c - 1}}});
    }
    // std::cout << "Hello, World!" << std::endl;
    std::cout << "No solution" << std::endl;
}
