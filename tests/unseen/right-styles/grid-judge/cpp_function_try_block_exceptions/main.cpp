#include <iostream>
#include <stdexcept>
#include <unordered_set>
#include <vector>
struct Arrived { unsigned after; };
int main() try {
    std::cin.exceptions(std::ios::badbit | std::ios::failbit);
    int n; std::cin >> n;
    std::unordered_set<int> open;
    try { for (int i = 0, x;; i++) { std::cin >> x; if (!x) open.insert(i); } } catch (std::exception&) { /* end of input */ }
    std::vector<std::pair<int, unsigned>> q{{n + 1, 0}};
    for (size_t i = 0;; i++) {
        auto e = q.at(i);
        if (e.first == n * n - n - 2) throw Arrived{e.second};
        for (int k : {1, -1, n, -n}) if (open.erase(e.first + k)) q.emplace_back(e.first + k, e.second + 1);
    }
} catch (Arrived a) {
    std::cout << a.after << std::endl;
} catch (std::out_of_range&) {
    std::cout << "No solution" << std::endl;
}
