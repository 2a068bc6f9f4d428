n,*g=map(int,open(0).read().split());q=[(n+1,0)]
for i,d in q:
 if i==n*n-n-2:print(d);exit()
 if g[i]<1:g[i]=1;q+=[(i+k,d+1)for k in(1,-1,n,-n)]
print("No solution")
