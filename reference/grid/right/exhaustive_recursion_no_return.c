#include<stdio.h>
int a[10][10],n,min=1000;
int go(int x,int y,int step)
{
	if(x==n-2&&y==n-2)
	{
		if(step<min) min=step;
	}
	else
	{
		a[x][y]=1;
		if(a[x][y+1]==0) go(x,y+1,step+1);
		if(a[x+1][y]==0) go(x+1,y,step+1);
		if(a[x][y-1]==0) go(x,y-1,step+1);
		if(a[x-1][y]==0) go(x-1,y,step+1);
		a[x][y]=0;
	}
}
int main()
{
	int i,j,k;
	scanf("%d",&n);
	for(i=0;i<n;i++)
		for(j=0;j<n;j++)
			scanf("%d",&a[i][j]);
	go(1,1,0);
	if(min==1000) printf("No solution");
	else printf("%d",min);
}
