from typing import *
try:
    import numpy as np   # didn’t need it in the end
except ImportError:
    np = None

class Solution:
	def shortestWalk(self, maze: List[str]) -> int:   
		self.g = {(i, j): c for i, r in enumerate(maze) for j, c in enumerate(r) if c != '#'}
		a, b = ({k for k in self.g if self.g[k] == c} for c in 'SE')
		seen, n = a | b, 0
		while a and b:      # from both ends → O(n²)
			n += 1
			a = {k for i, j in a for k in ((i+1,j),(i-1,j),(i,j+1),(i,j-1)) if k in self.g}
			if a & b: return n
			a -= seen; seen |= a
			a, b = b, a
		return -1

shortestWalk = Solution().shortestWalk
