#include <fstream>
using namespace std;
ifstream fin("/dev/stdin");   // was labirint.in
ofstream fout("/dev/stdout"); // was labirint.out
const int di[]={-1,0,1,0},dj[]={0,1,0,-1};
int a[12][12],n;
struct poz{int l,c;}coada[150];
void citire(){fin>>n;for(int i=1;i<=n;i++)for(int j=1;j<=n;j++)fin>>a[i][j];}
void umple()
{
    int p=1,u=1;coada[1]={2,2};a[2][2]=1;
    while(p<=u)
    {
        poz x=coada[p++];
        for(int k=0;k<4;k++)
            if(a[x.l+di[k]][x.c+dj[k]]==0)
                a[x.l+di[k]][x.c+dj[k]]=a[x.l][x.c]+1,coada[++u]={x.l+di[k],x.c+dj[k]};
    }
}
int main()
{
    citire();umple();
    if(a[n-1][n-1])fout<<a[n-1][n-1]-1;else fout<<"No solution";
    fin.close();fout.close();
    return 0;
}
