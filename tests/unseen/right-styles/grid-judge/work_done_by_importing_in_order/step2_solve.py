import __main__
from step1_read import *
free = int("".join(str(1 - c) for c in reversed(cells)), 2)
wet, answer = 2 << n, "No solution"
for t in range(n * n):
    if wet >> n*n-n-2 & 1:
        answer = t
        break
    wet |= (wet*2 | wet//2 | wet << n | wet >> n) & free
__main__.answer = answer
