#include <cstdio>
#include <cctype>
namespace FastIO{
	char ob[1<<22],*op=ob;
	struct Flusher{~Flusher(){fwrite(ob,1,op-ob,stdout);}}flusher;
	template<typename T>inline void read(T&x){x=0;int c;while(!isdigit(c=getchar_unlocked()));do x=x*10+(c&15);while(isdigit(c=getchar_unlocked()));}
	inline void write(const char*s){while(*s)*op++=*s++;}
	inline void write(__int128 x){if(x>9)write(x/10);*op++=x%10+48;}
}using namespace FastIO;
namespace Sol{
	int n,f[105];
	void dfs(int u,int d){f[u]>d&&(f[u]=d,dfs(u+1,d+1),dfs(u+n,d+1),dfs(u-1,d+1),dfs(u-n,d+1),0);}
	signed main(){read(n);for(int i=0;i<n*n;i=-~i)read(f[i]),f[i]=f[i]?0:0x3f3f3f3f;dfs(n+1,0);
		f[n*n-n-2]>99?write("No solution"):write(f[n*n-n-2]);return write("\n"),0;}
}
signed main(){return Sol::main();}
