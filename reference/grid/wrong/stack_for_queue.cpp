#include <bits/stdc++.h>
using namespace std;
int n,g[12][12];
int dx[]={0,1,0,-1},dy[]={1,0,-1,0};
int main(){
    cin>>n;
    for(int i=0;i<n;i++)for(int j=0;j<n;j++)cin>>g[i][j];
    vector<array<int,3>> q;
    q.push_back({1,1,0});g[1][1]=1;
    while(!q.empty()){
        auto t=q.back();q.pop_back();
        if(t[0]==n-2&&t[1]==n-2){cout<<t[2];return 0;}
        for(int k=0;k<4;k++){
            int x=t[0]+dx[k],y=t[1]+dy[k];
            if(!g[x][y])g[x][y]=1,q.push_back({x,y,t[2]+1});
        }
    }
    cout<<"No solution";
}
