template <typename T> void Grid<T>::flood(int p, T d) {
    if (v.at(p) <= d) return;
    v[p] = d;
    for (int k : {1, n, -1, -n}) flood(p + k, d + 1);
}
