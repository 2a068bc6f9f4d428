//---------------------------------------------------------------------------
#pragma hdrstop
#include <iostream>
#include <stack>
#include <strstream>
#ifdef __BORLANDC__
#include <conio.h>
#endif
//---------------------------------------------------------------------------
#pragma argsused
struct TStep { int P, D; TStep(int p, int d) : P(p), D(d) {} };
int main(int argc, char* argv[])
{
        int N, G[100]; std::cin >> N;
        for (int I = 0; I < N*N; I++) { std::cin >> G[I]; G[I] = G[I] ? 0 : 255; }
        std::stack<TStep> S; S.push(TStep(N+1, 0));
        while (S.size()) { TStep T = S.top(); S.pop();
                if (G[T.P] > T.D) { G[T.P] = T.D++; S.push(TStep(T.P-1, T.D)); S.push(TStep(T.P-N, T.D)); S.push(TStep(T.P+1, T.D)); S.push(TStep(T.P+N, T.D)); } }
        std::ostrstream O;
        if (G[N*N-N-2] == 255) O << "No solution"; else O << G[N*N-N-2];
        O << std::ends;
        std::cout << O.str() << std::endl;
        return 0;
}
//---------------------------------------------------------------------------