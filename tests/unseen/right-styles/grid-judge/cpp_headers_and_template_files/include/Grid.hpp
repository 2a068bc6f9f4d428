#ifndef GRID_HPP_
#define GRID_HPP_
#include <iostream>
#include <vector>
extern const char* const kNone;
template <typename T> class Grid {
    int n; std::vector<T> v;
    void flood(int p, T d);
    friend std::istream& operator>>(std::istream& s, Grid& g) {
        s >> g.n; g.v.resize(g.n * g.n);
        for (T& x : g.v) { s >> x; x = x ? 0 : 99; }
        g.flood(g.n + 1, 0);
        return s;
    }
    friend std::ostream& operator<<(std::ostream& s, const Grid& g) { T a = g.v.end()[-g.n - 2]; return a == 99 ? s << kNone : s << a; }
};
#include "Grid.tpp"
#endif
