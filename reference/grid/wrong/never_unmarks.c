#include<stdio.h>
int a[20][20],book[20][20],n,ans=99999;
int nx[4]={1,0,-1,0},ny[4]={0,1,0,-1};
void dfs(int x,int y,int t){
    int k;
    if(x==n-2&&y==n-2){
        if(t<ans)ans=t;
        return;
    }
    book[x][y]=1;
    for(k=0;k<4;k++)
        if(!a[x+nx[k]][y+ny[k]]&&!book[x+nx[k]][y+ny[k]])
            dfs(x+nx[k],y+ny[k],t+1);
}
int main(){
    int i,j;
    scanf("%d",&n);
    for(i=0;i<n;i++)for(j=0;j<n;j++)scanf("%d",&a[i][j]);
    dfs(1,1,0);
    if(ans==99999)printf("No solution");
    else printf("%d",ans);
}
