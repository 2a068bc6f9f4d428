"""Point2 cannot go in a set, so I made one that can."""
import plane


class Square(plane.Point2):
    def __hash__(self):
        return hash((self.x, self.y))

    @classmethod
    def of(cls, point):
        return cls(point.x, point.y)


def maze_path(M, p, q, path=None):
    """Backtracking over Squares."""
    if any(M.is_blocked(end) for end in [p, q]):
        raise ValueError("blocked")
    route = [Square.of(s) for s in (path or [p])]
    known = set(route)

    def step():
        if route[-1] == q:
            return True
        for s in set(map(Square.of, M.free_neighbors(route[-1]))):
            if s not in known:
                known.add(s)
                route.append(s)
                if step():
                    return True
                route.pop()
        return False

    return route if step() else None


def dist(M, p, q):
    """Squares other than p."""
    return len({Square.of(s) for s in maze_path(M, p, q)} - {Square.of(p)})


def maze_detour_dist(M, p, q, x):
    """Twice the squares that are off the direct route."""
    to_x = {Square.of(s) for s in maze_path(M, p, x)}
    to_q = {Square.of(s) for s in maze_path(M, p, q)}
    return 2 * len(to_x - to_q)


def shortestWalk(rows):
    """Turn the field into a Maze and let it list the neighbours."""
    from maze import Maze

    M = Maze(len(rows[0]), len(rows))
    M.grid = [["@" if ch == "#" else " " for ch in row] for row in rows]
    for y, row in enumerate(rows):
        if "S" in row:
            M.start = plane.Point2(row.index("S"), y)
        if "E" in row:
            M.goal = plane.Point2(row.index("E"), y)
    M.set_blocked(M.start)
    line = [(M.start, 0)]
    for here, n in line:
        for s in M.free_neighbors(here):
            if s == M.goal:
                return n + 1
            M.grid[s.y][s.x] = "@"
            line.append((s, n + 1))
    return -1
