#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);++i)
int g[15][15],d[15][15],dx[]={1,0,-1,0,1};
int main(){
    ios::sync_with_stdio(0);cin.tie(0);
    int n;cin>>n;
    rep(i,n)rep(j,n)cin>>g[i][j];
    memset(d,-1,sizeof d);
    queue<pair<int,int>>q;q.push({1,1});d[1][1]=0;
    while(q.size()){
        auto [x,y]=q.front();q.pop();
        rep(k,4){
            int a=x+dx[k],b=y+dx[k+1];
            if(!g[a][b]&&d[a][b]<0)d[a][b]=d[x][y]+1,q.push({a,b});
        }
    }
    if(~d[n-2][n-2])cout<<d[n-2][n-2]<<'\n';
    else cout<<"No Solution\n";
}
