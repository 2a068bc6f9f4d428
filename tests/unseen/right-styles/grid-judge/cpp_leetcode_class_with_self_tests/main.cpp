#include <cassert>
#include <functional>
#include <iostream>
#include <vector>
#include <climits>
using namespace std;
static const auto speedup = []() { ios::sync_with_stdio(false); cin.tie(nullptr); cout.tie(nullptr); return 0; }();
class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>> grid) {
        int n = grid.size();
        vector memo(n, vector(n, vector(n * n, -1)));
        function<int(int, int, int)> dp = [&](int i, int j, int k) {
            if (grid[i][j] || !k) return INT_MAX / 2;
            if (i == n - 2 && j == i) return 0;
            int &m = memo[i][j][k--];
            return m != -1 ? m : m = 1 + min(min(dp(i+1,j,k), dp(i-1,j,k)), min(dp(i,j+1,k), dp(i,j-1,k)));
        };
        int r = dp(1, 1, n * n - 1);
        return r > 100 ? -1 : r;
    }
};
int main() {
    assert(Solution().shortestPathBinaryMatrix({{1,1,1,1},{1,0,1,1},{1,1,0,1},{1,1,1,1}}) == -1);
    size_t n; cin >> n;
    vector g(n, vector<int>(n));
    for (auto &r : g) for (auto &x : r) cin >> x;
    int r = Solution().shortestPathBinaryMatrix(g);
    if (r == -1) printf("No solution\n"); else cout << r << '\n';
}
