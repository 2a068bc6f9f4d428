#include <bits/stdc++.h>
using namespace std;
template<class Cap,class Cost> struct mcf_graph{
  struct E{int u,v;Cap c;Cost w;};vector<E> e;int n;
  explicit mcf_graph(int n):n(n){}
  void add_edge(int u,int v,Cap c,Cost w){e.push_back({u,v,c,w});e.push_back({v,u,0,-w});}
  pair<Cap,Cost> flow(int s,int t){Cap F=0;Cost C=0;const Cost I=numeric_limits<Cost>::max();
    for(;;){vector<Cost>d(n,I);vector<int>p(n);d[s]=0;
      for(bool ch=1;exchange(ch,0);)for(auto&x:e)if(x.c&&d[x.u]<I&&d[x.u]+x.w<d[x.v])d[x.v]=d[x.u]+x.w,p[x.v]=&x-&e[0],ch=1;
      if(d[t]==I)return{F,C};
      for(int v=t;v!=s;v=e[p[v]].u)e[p[v]].c--,e[p[v]^1].c++;
      F++;C+=d[t];}}
};
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
int main(){int n;cin>>n;mcf_graph<int,long>G(n*n+1);G.add_edge(n*n,n+1,1,0);
  for(int i=0,x;i<n*n;i++)if(cin>>x,!x){int k[]={1,-1,n,-n};shuffle(k,k+4,rng);for(int d:k)G.add_edge(i,i+d,1,1);}
  int f;long c;tie(f,c)=G.flow(n*n,n*n-n-2);
  cout<<fixed<<setprecision(15);f?cout<<c<<endl:cout<<"No solution"<<endl;}
