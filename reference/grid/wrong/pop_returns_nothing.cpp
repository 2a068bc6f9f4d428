#include <iostream>
#include <queue>
using namespace std;

struct State { int cell, steps; };

int main() {
    int n, wall[100];
    cin >> n;
    for (int i = 0; i < n * n; i++) cin >> wall[i];
    queue<State> q;
    q.push({n + 1, 0});
    while (!q.empty()) {
        State s = q.pop();
        if (wall[s.cell]) continue;
        wall[s.cell] = 1;
        if (s.cell == (n - 2) * n + n - 2) {
            cout << s.steps << endl;
            return 0;
        }
        for (int d : {1, -1, n, -n}) q.push({s.cell + d, s.steps + 1});
    }
    cout << "No solution" << endl;
}
