#include <charconv>
#include <iostream>
#include <optional>
#include <variant>
#include <string_view>
#include <vector>
#include <iterator>
using namespace std::literals;
namespace hw::grid {
inline std::vector<std::optional<int>> best(100);
template <class F, class... A> void each(F f, A... a) { (f(a), ...); }
[[nodiscard]] auto solve(std::vector<int> const& v) -> std::variant<int, std::string_view> {
  auto const n = v.front();
  auto go = [&](auto&& self, int p, int d) -> void {
    if (v[p + 1] or best[p].value_or(1'000) <= d) return;
    best[p] = d;
    each([&](int k) { self(self, p + k, d + 1); }, 1, -1, n, -n);
  };
  go(go, n + 1, 0);
  if (auto r = best[n * n - n - 2]; r) return *r;
  return "No solution"sv;
}
}
auto main() -> int {
  std::visit([](auto x) { std::cout << x << '\n'; }, hw::grid::solve({std::istream_iterator<int>{std::cin}, {}}));
}
