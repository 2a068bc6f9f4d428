// needs -std=c++20
#include <coroutine>
#include <iostream>
#include <queue>
struct Gen {
  struct promise_type {
    int v;
    Gen get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int x) { v = x; return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> h;
  ~Gen() { h.destroy(); }
  bool next() { h.resume(); return !h.done(); }
};
int n, g[100];
Gen around(int p) { co_yield p + 1; co_yield p - 1; co_yield p + n; co_yield p - n; }
int main() {
  std::cin >> n;
  for (int i = 0; i < n * n; i++) std::cin >> g[i];
  std::queue<int> q; q.push(n + 1); g[n + 1] = 1;
  for (; !q.empty(); q.pop())
    for (Gen a = around(q.front()); a.next();)
      if (int p = a.h.promise().v; !g[p]) g[p] = g[q.front()] + 1, q.push(p);
  if (int a = g[n * n - n - 2]) std::cout << a - 1 << "\n"; else std::cout << "No solution\n";
}
