// g++ -std=c++20 main.cpp
#include <algorithm>
#include <compare>
#include <concepts>
#include <iostream>
#include <ranges>
#include <set>
struct P { int r, c; auto operator<=>(const P&) const = default; };
void show(std::integral auto x) { std::cout << x << '\n'; }
int main() {
    int n; std::cin >> n;
    std::set<P> open, now{P{.r = 1, .c = 1}};
    for (int i = 0; int x : std::views::istream<int>(std::cin)) { if (!x) open.insert({i / n, i % n}); ++i; }
    for (int t : std::views::iota(0, n * n)) {
        if (now.contains({n - 2, n - 2})) { show(t); return 0; }
        std::set<P> next;
        for (auto [r, c] : now) for (P p : {P{r+1,c}, P{r-1,c}, P{r,c+1}, P{r,c-1}}) if (open.erase(p)) next.insert(p);
        now = next;
    }
    std::cout << "No solution\n";
}
