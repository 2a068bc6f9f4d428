import plane, maze as mz
from collections import deque

# "unhashable type: Point2" ... found this fix on a forum
plane.Point2.__hash__ = lambda self: hash((self.x, self.y))
mz.Maze.__getitem__ = mz.Maze.free_neighbors

def maze_path(M, p, q, path=None):
  if any(map(M.is_blocked, {p, q})): raise ValueError("wall!!")
  *before, last = path or [p]
  seen = set(before)
  def go(a):
    if a == q: return [a]
    seen.add(a)
    for b in M[a]:
      if b not in seen and (rest := go(b)): return [a, *rest]
  return (tail := go(last)) and before + tail

def dist(M, p, q):
  return len(set(maze_path(M, p, q)) - {p})

def maze_detour_dist(M, p, q, x):
  return 2 * len(set(maze_path(M, p, x)) - set(maze_path(M, p, q)))

def shortestWalk(maze):
  M = mz.Maze(len(maze[0]), len(maze))
  for y in range(M.ysize):
    for x in range(M.xsize):
      here = plane.Point2(x, y)
      match maze[y][x]:
        case '#': M.set_blocked(here)
        case 'S': M.start = here
        case 'E': M.goal = here
  far, line = {M.start: 0}, deque([M.start])
  while line:
    a = line.popleft()
    for b in M[a]:
      if b not in far:
        far[b] = far[a] + 1
        line.append(b)
  return far.get(M.goal, -1)
