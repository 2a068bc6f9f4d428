#include <stdio.h>
int A[100],Q[100],D[100],N,I,H,T,P,K;
int main(){
L10: scanf("%d",&N);
L20: scanf("%d",A+I); if(++I<N*N) goto L20;
L30: Q[T++]=N+1; A[N+1]=1;
L40: if(H==T) goto L110;
L50: P=Q[H++]; if(P==N*N-N-2) goto L100;
L60: K=0;
L70: I=P+(K&1?1:-1)*(K&2?N:1); if(A[I]) goto L90;
L80: I[A]=1; I[D]=P[D]+1; Q[T++]=I;
L90: if(++K<4) goto L70; goto L40;
L100: printf("%d\n",D[P]); goto L999;
L110: printf("No solution\n");
L999: ;
}
