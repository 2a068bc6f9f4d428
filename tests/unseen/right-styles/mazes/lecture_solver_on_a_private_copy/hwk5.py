import copy, sys
import solvemaze
sys.setrecursionlimit(10**6)

def maze_path(M,p,q,path=None):
	if M.is_blocked(p) or M.is_blocked(q): raise ValueError('p or q is a wall')
	mine=copy.deepcopy(M) # not allowed to touch M, so I scribble on a copy
	path=copy.deepcopy(path) if path else [p]
	for s in path: mine.set_blocked(s)
	return crumbs(mine,path,q)

def crumbs(mine,path,q):
	if path[-1]==q: return path
	while mine.free_neighbors(path[-1]):
		n=mine.free_neighbors(path[-1])[0]
		mine.set_blocked(n)
		got=crumbs(mine,path+[n],q)
		if got: return got
	return None

def dist(M,p,q):
	mine=copy.copy(M)
	mine.start,mine.goal=p,q
	return len(solvemaze.depth_first_maze_unique_solution(mine))-1

def maze_detour_dist(M,p,q,x):
	return sum(k*dist(M,a,b) for k,a,b in[(1,p,x),(1,x,q),(-1,p,q)])

def shortestWalk(maze):
	import re
	s='#'.join(maze); gap='.{%d}'%len(maze[0])
	touch='(?:(?<=S)|(?<=S'+gap+')|(?=.S)|(?=.'+gap+'S))'
	for n in range(1,402):
		if re.search(touch+'E',s): return n
		s,k=re.subn(touch+r'\.','S',s)
		if not k: break
	return -1
