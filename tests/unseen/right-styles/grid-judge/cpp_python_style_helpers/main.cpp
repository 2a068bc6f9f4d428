#include <iostream>
#include <sstream>
#include <vector>
#include <numeric>
#include <string>
#define def auto
#define in :
#define elif else if
#define True true
#define len(x) (int)(x).size()
using namespace std                                                        ;
def input()                                                                {
    string s; getline(cin >> ws, s); return s                              ;}
def split(string s)                                                        {
    vector<int> v; stringstream t(s); for (int x; t >> x;) v.push_back(x)  ;
    return v                                                               ;}
def print = [](auto x) { cout << x << "\n"                                 ;};
int main()                                                                 {
    int n = stoi(input()), i = 0; vector<int> g, q = {n + 1}               ;
    while (len(g) < n * n)
        for (int x in split(input())) g.push_back(x)                       ;
    g[n + 1] = 1                                                           ;
    while (True)                                                           {
        if (i == len(q)) { print("No solution"); break                     ;}
        elif (q[i] == n*n-n-2) { print(g[q[i]] - 1); break                 ;}
        int p = q[i++]                                                     ;
        for (int k in {p+1, p-1, p+n, p-n})
            if (not g[k]) g[k] = g[p] + 1, q.push_back(k)                  ;}}
