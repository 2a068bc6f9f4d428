# mcs 275
# homework 5
# my own work, adapted from solvemaze.py
from collections import deque
import maze

def maze_path(M, p, q, path=None):
  """depth first solution but from p to q"""
  if path is None:
    path = [p]
  if path[-1] == q:
    return path
  for loc in M.free_neighbors(path[-1]):
    if loc not in path:
      soln = maze_path(M, p, q, path + [loc])
      if soln:
        return soln

def dist(M, p, q):
  """num of steps"""
  return len(maze_path(M, p, q)) - 1

def maze_detour_dist(M, p, q, x):
  """num of extra steps"""
  d1 = len(maze_path(M, p, x)) - 1
  d2 = len(maze_path(M, x, q)) - 1
  d3 = len(maze_path(M, p, q)) - 1
  return d1 + d2 - d3

def shortestWalk(maze):
  """num of steps to get out of the corn"""
  sy = [("S" in row) for row in maze].index(True)
  sx = maze[sy].index("S")
  d = {(sx, sy): 0}
  q = deque()
  q.append((sx, sy))
  while q:
    x, y = q.pop()
    for x2, y2 in ((x-1, y), (x, y-1), (x, y+1), (x+1, y)):
      if x2 < 0 or y2 < 0 or y2 >= len(maze) or x2 >= len(maze[y2]):
        continue
      if maze[y2][x2] == "E":
        return d[x, y] + 1
      if maze[y2][x2] == "." and (x2, y2) not in d:
        d[x2, y2] = d[x, y] + 1
        q.append((x2, y2))
  return -1
