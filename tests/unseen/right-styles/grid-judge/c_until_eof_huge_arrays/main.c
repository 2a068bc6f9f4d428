#include<stdio.h>
#include<string.h>
#define N 3005
int mp[N][N],qx[N*N],qy[N*N];
int main(){int n,i,j;
	while(~scanf("%d",&n)&&n){
		for(i=1;i<=n;i++)for(j=1;j<=n;j++)scanf("%d",mp[i]+j);
		int l=1,r=1;qx[1]=qy[1]=2;mp[2][2]=1;
		for(;l<=r;l++)for(i=0;i<4;i++){
			int x=qx[l]+"2101"[i]-49,y=qy[l]+"1210"[i]-49;
			if(!mp[x][y])mp[x][y]=mp[qx[l]][qy[l]]+1,qx[++r]=x,qy[r]=y;}
		mp[n-1][n-1]?printf("%d\n",mp[n-1][n-1]-1):puts("No solution");
	}
	return 0;
}
