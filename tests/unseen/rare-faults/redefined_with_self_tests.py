# Exported from my notebook. Later cells replace earlier ones.

# %%
import sys
import unittest

import maze as mz

sys.setrecursionlimit(5000)


def maze_path(M, p, q, path=None):
    raise NotImplementedError


def shortestWalk(maze):
    pass


# %%
def maze_path(M, p, q, path=None):
    """p moves along as the search goes deeper"""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")

    def inner(self, p, chain, gone):
        if p == q:
            return chain
        for n in M.free_neighbors(p):
            if gone.setdefault((n.x, n.y), n) is n:
                if out := self(self, n, (n, chain), gone):
                    return out

    start = list(path or [p])
    chain = inner(inner, start[-1], (start[-1], None), {(s.x, s.y): None for s in start})
    if chain is None:
        return
    found = []
    while chain:
        square, chain = chain
        found.insert(0, square)
    return start[:-1] + found


# %%
if True:

    def dist(M, p, q):
        return max(i for i, _ in enumerate(maze_path(M, p, q, path=[p])))

    def maze_detour_dist(M, p, q, x):
        return abs(dist(M, p, q) - dist(M, p, x) - dist(M, q, x))


# %%
try:
    from collections import deque
except ImportError:
    sys.exit("needs a newer Python")
else:

    def shortestWalk(maze):
        if len(maze) > len(maze[0]):
            return shortestWalk(["".join(col) for col in zip(*maze)])
        best = {}
        work = deque((r, row.index("S"), 0) for r, row in enumerate(maze) if "S" in row)
        answers = []
        while work:
            r, c, n = work.popleft()
            if min(r, c) < 0 or r == len(maze) or c == len(maze[0]) or maze[r][c] == "#":
                continue
            if best.get((r, c), n + 1) > n:
                best[r, c] = n
                answers += [n] * (maze[r][c] == "E")
                work += (r + 1, c, n + 1), (r - 1, c, n + 1), (r, c + 1, n + 1), (r, c - 1, n + 1)
        return min(answers, default=-1)


# %%
assert shortestWalk(["S#E"]) == -1


class Checks(unittest.TestCase):
    def test_lecture_maze(self):
        M = mz.MazeExample1()
        self.assertEqual(dist(M, M.start, M.goal), 8)


if __name__ == "__main__":
    unittest.main()
