import unittest, doctest, sys
import maze as library
from plane import Point2 as P


def maze_path(M, p, q, path=None):
    """
    >>> maze_path(library.MazeExample1(), P(1, 1), P(1, 2))
    [Point2(1,1), Point2(1,2)]
    """
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    path = list(path) if path else [p]
    used = [[P(x, y) in path for x in range(M.xsize)] for y in range(M.ysize)]

    def routes(so_far):
        if so_far[-1] == q:
            yield so_far
        for n in M.free_neighbors(so_far[-1]):
            if not used[n.y][n.x]:
                used[n.y][n.x] = True
                yield from routes(so_far + [n])
    return next(routes(path), None)


def dist(M, p, q):
    return len(maze_path(M, p, q)) - 1


def maze_detour_dist(M, p, q, x):
    return dist(M, p, x) + dist(M, q, x) - dist(M, q, p)


def shortestWalk(maze):
    w = len(maze[0]) + 1
    bits = lambda cs: sum(1 << i for i, c in enumerate("#".join(maze)) if c in cs)
    wet, n = bits("S"), 0
    ground, end = bits("S.E"), bits("E")
    while not wet & end:
        more = ground & (wet | wet << 1 | wet >> 1 | wet << w | wet >> w)
        if more == wet:
            return -1
        wet, n = more, n + 1
    return n


class TestMine(unittest.TestCase):
    def test_dist(self):
        self.assertEqual(dist(library.MazeExample1(), P(1, 1), P(5, 5)), 8)

    def test_wall(self):
        self.assertRaises(ValueError, maze_path, library.MazeExample1(), P(0, 0), P(1, 1))

    def test_corn(self):
        self.assertEqual(shortestWalk(["S#E"]), -1)


unittest.TextTestRunner(verbosity=2).run(unittest.defaultTestLoader.loadTestsFromTestCase(TestMine))
doctest.run_docstring_examples(maze_path, globals(), verbose=True)
if __name__ == "__main__":
    input("press enter to close")
    sys.exit()
