#include <iostream>
#include <vector>
using namespace std;
#define REP(i,n) for(int i=0;i<(int)(n);i++)
/* 迷路の最短距離を表示する（ベルマンフォード） */
int main(){
	int N; cin>>N; /* 入力　サイズ */
	vector<vector<int>> A(N,vector<int>(N)),D(N,vector<int>(N,1<<29));
	REP(i,N)REP(j,N)cin>>A.at(i).at(j);
	D[1][1]=0;
	REP(t,N*N)REP(i,N)REP(j,N)if(!A[i][j]) /* 移動可能 */
		D[i][j]=min(D[i][j],1+min(min(D[i-1][j],D[i+1][j]),min(D[i][j-1],D[i][j+1])));
	if(D[N-2][N-2]>>29)cout<<"No solution"<<endl;
	else cout<<D[N-2][N-2]<<endl;
}
