#include <iostream>
static struct Homework {
    int n, g[10][10];
    void operator()(int r, int c, int d) { if (d < g[r][c]) { g[r][c] = d++; auto& me = *this; me(r+1,c,d); me(r,c+1,d); me(r-1,c,d); me(r,c-1,d); } }
    Homework() { std::cin >> n; for (int i = 0, x; i < n*n; i++) std::cin >> x, g[i/n][i%n] = x ? 0 : 200; (*this)(1, 1, 0); }
    ~Homework() { (g[n-2][n-2] < 200 ? std::cout << g[n-2][n-2] : std::cout << "No solution") << std::endl; }
} done;
int main() {}
