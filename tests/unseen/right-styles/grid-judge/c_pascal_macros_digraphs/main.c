%:include <stdio.h>
%:include <iso646.h>
%:define PROGRAM int main(void)
%:define BEGIN <%
%:define END %>
%:define IF if (
%:define THEN )
%:define FOR(v,a,b) for (int v = a; v <= b; v++)
%:define READ(v) scanf("%d", &v)
int n, w<:100:>, d<:100:>;
void Visit(int p, int s)
BEGIN
  IF not w<:p:> and (not d<:p:> or s < d<:p:>) THEN
  BEGIN
    d<:p:> = s;
    FOR(k, 0, 1) BEGIN Visit(p + 2*k - 1, s + 1); Visit(p + n*(2*k - 1), s + 1); END
  END
END
PROGRAM
BEGIN
  READ(n); FOR(i, 0, n*n - 1) READ(w<:i:>);
  Visit(n + 1, 1);
  IF d<:n*n-n-2:> THEN printf("%d\n", d<:n*n-n-2:> - 1); else puts("No " "solution");
END
