#include <bits/stdc++.h>
using namespace std;
bool Mbe;
int n,a[2005][2005];
bool Med;
#define dbg(x) cerr<<#x<<" = "<<(x)<<"\n"
int main(){
#ifndef ONLINE_JUDGE
	if(ifstream("grid.inp").good()){freopen("grid.inp","r",stdin);freopen("grid.out","w",stdout);}
#endif
	fprintf(stderr,"%.2lf MB\n",sizeof a/1048576.0);
	cin>>n;dbg(n);
	for(int i=0;i<n*n;i++)cin>>a[i/n][i%n];
	queue<array<int,3>>q;q.push({1,1,0});int ans=-1;
	while(!q.empty()){auto[x,y,d]=q.front();q.pop();if(exchange(a[x][y],1))continue;if(x==n-2&&y==x)ans=d;
		for(int k=0;k<4;k++)q.push({x+(k-1)%2,y+(k-2)%2,d+1});}
	dbg(ans);
	if(ans<0)puts("No solution");else cout<<ans<<"\n";
	cerr<<"Time elapsed: "<<1.0*clock()/CLOCKS_PER_SEC<<" s.\n";
}
