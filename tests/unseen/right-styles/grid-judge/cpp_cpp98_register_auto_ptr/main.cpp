#include <iostream>
using namespace std;
#include <memory>
#include <deque>
#include <utility>
class CMaze {
    int m_n, m_a[100];
public:
    CMaze() { cin >> m_n; for (register int i = 0; i < m_n*m_n; i++) cin >> m_a[i]; }
    int Solve() throw() {
        deque<pair<int, int> > q(1, make_pair(m_n+1, 0));
        for (; !q.empty(); q.pop_front()) {
            register int p = q[0].first, s = q[0].second;
            if (p == m_n*m_n-m_n-2) return s;
            if (m_a[p]++) continue;
            int d[4] = {1, -1, m_n, -m_n};
            for (int k = 0; k < 4; k++) q.push_back(make_pair(p+d[k], s+1));
        }
        return -1;
    }
};
int main(void) {
    auto_ptr<CMaze> p(new CMaze);
    char *msg = "No solution";
    int r = p->Solve();
    if (r < 0) cout << msg << endl; else cout << r << endl;
    return 0;
}
