class Walker:
    def __init__(self, M, goal, prefix):
        self.M = M
        self.goal = goal
        self.seen = set()
        self.route = list(prefix)

    def run(self):
        cur = self.route[-1]
        self.seen.add((cur.x, cur.y))
        if cur == self.goal:
            return True
        for nb in self.M.free_neighbors(cur):
            if (nb.x, nb.y) not in self.seen:
                self.route.append(nb)
                if self.run():
                    return True
                self.route.pop()
        return False


def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("blocked square")
    w = Walker(M, q, path or [p])
    return w.route if w.run() else None
