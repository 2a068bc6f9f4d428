#include<stdio.h>
//迷宫问题：求最短路径
int mg[12][12],bu[12][12],n;//地图和步数
void zou(int x,int y,int k)/*递归搜索*/
{
	if(mg[x][y]==1||(bu[x][y]&&bu[x][y]<=k))return;//剪枝
	bu[x][y]=k;
	zou(x+1,y,k+1);zou(x,y+1,k+1);zou(x-1,y,k+1);zou(x,y-1,k+1);
}
int main()
{
	int i,j;
	//printf("请输入迷宫大小：");
	scanf("%d",&n);
	for(i=0;i<n;i++)for(j=0;j<n;j++)scanf("%d",&mg[i][j]);
	zou(1,1,1);
	if(bu[n-2][n-2])printf("%d\n",bu[n-2][n-2]-1);
	else printf("No solution\n");//无解
	getchar();getchar();
	return 0;
}
