#include <climits>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<vector<int>> maze(n, vector<int>(n)), best(n, vector<int>(n, INT_MAX));
  for (auto &row : maze)
    for (auto &v : row) cin >> v;

  function<void(int, int, int)> visit = [&](int r, int c, int d) {
    if (maze[r][c] == 1 || d >= best[r][c]) return;
    best[r][c] = d;
    visit(r, c + 1, d + 1);
    visit(r + 1, c, d + 1);
    visit(r, c - 1, d + 1);
    visit(r + 1, c, d + 1);
  };
  visit(1, 1, 0);

  if (best[n - 2][n - 2] == INT_MAX) cout << "No solution" << endl;
  else cout << best[n - 2][n - 2] << endl;
}
