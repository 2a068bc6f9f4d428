# MCS 275 homework 5
# two functions take turns: one stands on a square, one picks a door


def stand(M, q, route, been):
    here = route[-1]
    if here == q:
        return route
    been[here.y][here.x] = True
    return pick_door(M, q, route, been)


def pick_door(M, q, route, been):
    doors = M.free_neighbors(route[-1])
    while doors:
        d = doors.pop()
        if been[d.y][d.x]:
            continue
        answer = stand(M, q, route + [d], been)
        if answer:
            return answer


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError
    route = [p] if path is None else list(path)
    been = [[False] * M.xsize for _ in range(M.ysize)]
    for s in route:
        been[s.y][s.x] = True
    return stand(M, q, route, been)


def dist(M, p, q):
    return maze_path(M, p, q).index(q)


def maze_detour_dist(M, p, q, x):
    # the side trip is walked there and back
    direct = maze_path(M, p, q)
    for k, s in enumerate(maze_path(M, x, p)):
        if s in direct:
            return 2 * k


def shortestWalk(maze):
    corn_free = set()
    for i in range(len(maze)):
        for j in range(len(maze[i])):
            if maze[i][j] == "S":
                first = (i, j)
            elif maze[i][j] != "#":
                corn_free.add((i, j))

    def check(ring, n):
        if not ring:
            return -1
        for i, j in ring:
            if maze[i][j] == "E":
                return n
        return grow(ring, n)

    def grow(ring, n):
        bigger = []
        for i, j in ring:
            for s in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
                if s in corn_free:
                    corn_free.remove(s)
                    bigger.append(s)
        return check(bigger, n + 1)

    return check([first], 0)
