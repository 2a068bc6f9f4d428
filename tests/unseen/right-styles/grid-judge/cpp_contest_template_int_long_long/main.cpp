#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define fi first
#define se second
#ifdef LOCAL
#include "algo/debug.h"
#else
#define debug(...) 42
#endif
const int MOD=1e9+7,INF=4e18;
template<class T>bool chmin(T&a,T b){return b<a?a=b,1:0;}
void solve(){
  int n;cin>>n;vector<int>a(n*n),d(n*n,INF);for(auto&x:a)cin>>x;
  priority_queue<pair<int,int>>q;q.push({d[n+1]=0,n+1});
  while(q.size()){auto u=q.top();q.pop();debug(u);for(int v:{u.se+1,u.se-1,u.se+n,u.se-n})if(!a[v]&&chmin(d[v],1-u.fi))q.push({-d[v],v});}
  if(d[n*n-n-2]==INF)return void(cout<<"No solution"<<endl);
  cout<<d[n*n-n-2]<<endl;
}
int32_t main(){ios::sync_with_stdio(0);cin.tie(0);int T=1;/*cin>>T;*/rep(_,0,T)solve();}
