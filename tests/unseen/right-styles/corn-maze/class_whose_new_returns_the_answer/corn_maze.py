import functools

class shortestWalk:
    """Everything has to be a class, like in my other course."""

    def __new__(cls, maze):
        return cls.solve(tuple(maze))

    @staticmethod
    @functools.cache
    def solve(rows):
        # powers of the adjacency matrix, one int for each row of it
        cells = [(y, x) for y, r in enumerate(rows) for x, c in enumerate(r) if c != "#"]
        bit = {k: 1 << i for i, k in enumerate(cells)}
        A = [sum(bit.get(k, 0) for k in [(y, x), (y+1, x), (y-1, x), (y, x+1), (y, x-1)]) for y, x in cells]
        v, e = (next(bit[y, x] for y, x in cells if rows[y][x] == c) for c in "SE")
        for power in range(len(cells)):
            if v & e:
                return power
            v = sum(1 << i for i, a in enumerate(A) if a & v)
        else:
            return -1
