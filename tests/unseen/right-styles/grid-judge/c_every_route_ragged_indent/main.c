#include <stdio.h>
int maze[10][10];int n;int shortest=-1;
                void solve(int row,int col,int count)
        {
    if(maze[row][col]!=0){return;};
            if(row==n-2){if(col==n-2){if(shortest==-1||count<shortest){shortest=count;};return;};};
  if(shortest==2*(n-3)){return;}; /* cannot do better than straight there */
  maze[row][col]=7;;
        solve(row+1,col,count+1);
     solve(row,col+1,count+1);
           solve(row-1,col,count+1);
   solve(row,col-1,count+1);
  maze[row][col]=0;
        };
int reach[10][10];
void paint(int r,int c){if(maze[r][c]||reach[r][c])return;reach[r][c]=1;paint(r+1,c);paint(r-1,c);paint(r,c+1);paint(r,c-1);}
int main(){int i;int j;
scanf("%d\n",&n);
for(i=0;i<n;i=i+1){for(j=0;j<n;j=j+1){scanf("%d ",&maze[i][j]);};};
paint(1,1);if(reach[n-2][n-2]){solve(1,1,0);}
if(shortest<0){printf("No");printf(" ");printf("solution");}else{printf("%d",shortest);}printf("\n");
return(0);};
