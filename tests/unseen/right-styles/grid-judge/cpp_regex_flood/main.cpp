#include <iostream>
#include <regex>
using namespace std;
int main() {
    int n; cin >> n;
    string s; getline(cin, s, '\0');
    s = regex_replace(s, regex(R"(\s)"), "");
    s[n + 1] = 'x';
    string gap = ".{" + to_string(n - 1) + "}";
    regex ahead("0(?=x|" + gap + "x)");
    for (int t = 1; t < 66; t++) {
        string a = regex_replace(s, ahead, "x"), b = regex_replace(string(s.rbegin(), s.rend()), ahead, "x");
        for (int i = 0; i < n * n; i++) s[i] = max(a[i], b[n * n - 1 - i]);
        if (s[n * n - n - 2] == 'x') { cout << t << endl; return 0; }
    }
    cout << R"--(No solution)--" << endl;
}
