#include <iostream>
#include <set>
#include <algorithm>
#include <iterator>
using namespace std;
int main() {
  int n, x, i = 0, t = 0; cin >> n;
  set<int> open, here{n + 1};
  while (cin >> x) { if (!x) open.insert(i); i++; }
  for (; t < 80 && !here.count(n * n - n - 2); t++) {
    set<int> near;
    for_each(begin(here), end(here), [&](int p) { near.insert({p - 1, p + 1, p - n, p + n}); });
    here.clear();
    set_intersection(begin(near), end(near), begin(open), end(open), inserter(here, end(here)));
  }
  string s = t < 80 ? to_string(t) : "No solution";
  copy(begin(s), end(s), ostreambuf_iterator<char>(cout));
  endl(cout);
}
