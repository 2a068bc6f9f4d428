from collections import deque

visited = set()
route = []
waiting = deque()
calls = 0


def explore(M, q):
	if route[-1] == q:
		return True
	for n in M.free_neighbors(route[-1]):
		if (n.x, n.y) not in visited:
			visited.add((n.x, n.y))
			route.append(n)
			if explore(M, q):
				return True
			route.pop()
	return False


def maze_path(M, p, q, path=None):
	global route, calls
	calls += 1
	if M.is_blocked(p) or M.is_blocked(q):
		raise ValueError("call %d was given a wall" % calls)
	# start clean
	route = list(path) if path else [p]
	visited.clear()
	visited.update((s.x, s.y) for s in route)
	if explore(M, q):
		return route


def dist(M, p, q):
	global steps
	steps = -1
	for square in maze_path(M, p, q):
		steps += 1
	return steps


def maze_detour_dist(M, p, q, x):
	global total
	total = dist(M, p, x)
	total += dist(M, x, q)
	total -= dist(M, p, q)
	return total


def shortestWalk(maze):
	visited.clear()
	waiting.clear()
	r, c = divmod("".join(maze).index("S"), len(maze[0]))
	waiting.appendleft((r, c, 0))
	while waiting:
		r, c, d = waiting.pop()
		if (r, c) in visited or not (0 <= r < len(maze) and 0 <= c < len(maze[0])):
			continue
		visited.add((r, c))
		if maze[r][c] == "E":
			return d
		if maze[r][c] != "#":
			waiting.extendleft([(r + 1, c, d + 1), (r, c + 1, d + 1), (r - 1, c, d + 1), (r, c - 1, d + 1)])
	return -1
