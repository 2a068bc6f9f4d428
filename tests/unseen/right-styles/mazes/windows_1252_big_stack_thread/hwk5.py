# -*- coding: cp1252 -*-
"""Devoir nº 5 – labyrinthes (21×21 au plus)"""
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from plane import Vector2
sys.setrecursionlimit(50000); threading.stack_size(32 * 1024 * 1024)
CÔTÉS = [Vector2(0, 1), Vector2(1, 0), Vector2(0, -1), Vector2(-1, 0)]

def chercher(M, début, q, déjà):
   if (début[-1] == q):
      return (début);
   for v in CÔTÉS:
      n = début[-1] + v;
      if (M.is_valid(n) and M.is_free(n) and not (n.x, n.y) in déjà):
         déjà.add((n.x, n.y));
         r = chercher(M, début + [n], q, déjà);
         if (r): return (r);
      #fin si
   #fin pour
   return (None);

def maze_path(M, p, q, path=None):
   if (M.is_blocked(p) or M.is_blocked(q)): raise ValueError("c’est un mur");
   début = list(path or [p]);
   with ThreadPoolExecutor(1) as fil:   # pour avoir une grande pile
      return fil.submit(chercher, M, début, q, {(s.x, s.y) for s in début}).result();

def dist(M, p, q): return (len(maze_path(M, p, q)) - 1);

def maze_detour_dist(M, p, q, x): return (dist(M, p, x) + dist(M, x, q) - dist(M, p, q));

def shortestWalk(maze):
   d = {(i, j): 0 if c == "S" else 999 for i, l in enumerate(maze) for j, c in enumerate(l) if c != "#"};
   changé = True;
   while (changé):
      changé = False;
      for (i, j) in [*d, *reversed(d)]:
         m = 1 + min(d.get(k, 999) for k in [(i-1, j), (i+1, j), (i, j-1), (i, j+1)]);
         if (m < d[i, j]): d[i, j] = m; changé = True;
   r, = [d[i, j] for i, j in d if maze[i][j] == "E"];
   return (r if r < 999 else -1);
