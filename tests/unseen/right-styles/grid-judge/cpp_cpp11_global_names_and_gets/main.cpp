// written for the school judge (g++ -std=c++11)
#include<cstdio>
#include<cstdlib>
#include<iostream>
using namespace std;
char s[99];
int n,byte[11][11],size=999;
void dfs(int x,int y,int k)
{	if(byte[x][y]<=k)return;
	byte[x][y]=k;
	if(x==n-2&&y==n-2)size=k;
	dfs(x+1,y,k+1),dfs(x,y+1,k+1),dfs(x-1,y,k+1),dfs(x,y-1,k+1);
}
int main()
{	n=atoi(gets(s));
	for(int i=0;i<n;i++)for(int j=0;j<n;j++)cin>>s,byte[i][j]=*s=='1'?0:999;
	dfs(1,1,0);
	if(size==999)cout<<"No solution";else cout<<size;
}
