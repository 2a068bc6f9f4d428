#pragma GCC optimize(2)
#include <stdio.h>
#define rg register
char buf[1<<20],*p1,*p2;
#define gc() (p1==p2&&(p2=(p1=buf)+fread(buf,1,1<<20,stdin),p1==p2)?EOF:*p1++)
static inline int rd(){rg int x=0,c=gc();while(c<48)c=gc();while(c>47)x=(x<<3)+(x<<1)+(c^48),c=gc();return x;}
static inline void wr(int x){if(x>9)wr(x/10);putchar_unlocked(x%10|48);}
int hd[101],nx[999],to[999],ec,w[101],d[101],in[101],q[1<<16];
void add(int u,int v){to[++ec]=v,nx[ec]=hd[u],hd[u]=ec;}
signed main(){
	int n=rd(),l=0,r=0;
	for(rg int i=0;i<n*n;++i){w[i]=rd(),d[i]=1e9;if(!w[i]){if(!w[i-1])add(i,i-1),add(i-1,i);if(!w[i-n])add(i,i-n),add(i-n,i);}}
	for(d[q[r++]=n+1]=0;l^r;){int u=q[l++];in[u]=0;//SPFA
		for(int e=hd[u];e;e=nx[e])if(d[to[e]]>d[u]+1){d[to[e]]=d[u]+1;if(!in[to[e]]++)q[r++]=to[e];}}
	d[n*n-n-2]<1e9?wr(d[n*n-n-2]):(void)fputs("No solution",stdout);
	return 0^0;
}
/*
4
1 1 1 1
1 0 1 1
1 1 0 1
1 1 1 1
*/
