#include <stdio.h>
#include <stdlib.h>
#include <memory.h>
#include <math.h>
#define max(a,b) ((a)>(b)?(a):(b))
int n;
void dfs(int *&m,int p,int fuel){
	if(m[p]<0||m[p]>=fuel)return;
	m[p]=max(m[p],fuel);
	dfs(m,p+1,fuel-1);dfs(m,p+n,fuel-1);dfs(m,p-1,fuel-1);dfs(m,p-n,fuel-1);
}
int main(){
	scanf("%d%*[^0-9]",&n);
	int store[n*n],*m=store;
	memset(store,0,sizeof(store));
	for(int i=0;i<n*n;){int c=getc(stdin);if(c=='1')m[i++]=-1;else if(c=='0')i++;}
	dfs(m,n+1,100);
	m[n*n-n-2]?printf("%g\n",100.0-m[n*n-n-2]):printf("%s\n","No solution");
	getchar();
}
