#include <stdio.h>
int a[10][10],n,b=100;
int go(int x,int y,int s){
if(s+(n-2-x)+(n-2-y)>=b)return 0;
if(x==n-2&&y==n-2)return b=s;
a[x][y]=1;
if(a[x+1][y]==0)go(x+1,y,s+1);
if(a[x][y+1]==0)go(x,y+1,s+1);
if(a[x-1][y]==0)go(x-1,y,s+1);
if(a[x][y-1]==0)go(x,y-1,s+1);
a[x][y]=0;
}
#if 0
this one didn't work, it can't go back up
int main(){ printf("14"); system("pause"); }
#endif
int main(){
scanf("%d",&n);
for(int i=0;i<n;i++)for(int j=0;j<n;j++)scanf("%d",&a[i][j]);
go(1,1,0);
if(b==100)printf("No solution\n");else printf("%d\n",b);
}
