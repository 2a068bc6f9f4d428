#include <iostream>
#include <optional>
#include <set>
#include <utility>
#include <vector>

class Grid {
 public:
  explicit Grid(std::istream& in) {
    in >> size_;
    blocked_.resize(size_ * size_);
    for (auto& cell : blocked_) in >> cell;
  }

  std::optional<int> FewestSteps() const {
    auto closed = blocked_;
    std::set<std::pair<int, int>> open;
    open.emplace(0, Index(1, 1));
    while (!open.empty()) {
      const auto [cost, at] = *open.begin();
      open.erase(open.begin());
      if (closed.at(at)) continue;
      if (at == Index(size_ - 2, size_ - 2)) return cost;
      closed.at(at) = 1;
      for (int step : {1, -1, size_, -size_}) open.emplace(cost + 1, at + step);
    }
    return std::nullopt;
  }

 private:
  int Index(int row, int column) const { return row * size_ + column; }

  int size_ = 0;
  std::vector<int> blocked_;
};

int main() {
  if (const auto steps = Grid(std::cin).FewestSteps()) {
    std::cout << *steps << std::endl;
  } else {
    std::cout << "No solution" << std::endl;
  }
  return 0;
}
