#include <stdio.h>
int main(){ int n; scanf("%d",&n); printf("%d\n",2*(n-3)); }
