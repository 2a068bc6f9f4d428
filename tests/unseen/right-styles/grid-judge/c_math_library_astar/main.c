#include <stdio.h>
#include <math.h>
int main(void){
    double g[10][10]; int shut[10][10], n;
    scanf("%d",&n);
    for(int i=0;i<n;i++) for(int j=0;j<n;j++){ scanf("%d",&shut[i][j]); g[i][j]=INFINITY; }
    g[1][1]=0;
    for(;;){
        int x=0,y=0; double f=INFINITY;
        for(int i=0;i<n;i++) for(int j=0;j<n;j++){
            double h=g[i][j]+sqrt(pow(n-2-i,2)+pow(n-2-j,2));
            if(!shut[i][j]&&h<f) f=h,x=i,y=j;
        }
        if(isinf(f)){ puts("No solution"); break; }
        if(x==n-2&&y==n-2){ printf("%.0f\n",g[x][y]); break; }
        shut[x][y]=1;
        for(int k=0;k<4;k++){ double *p=&g[x+lround(cos(k*M_PI/2))][y+lround(sin(k*M_PI/2))]; *p=fmin(*p,g[x][y]+1); }
    }
}
