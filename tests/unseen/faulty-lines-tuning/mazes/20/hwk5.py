class Solver:
    def __init__(self, M, goal):
        self.M = M
        self.goal = goal

    def extend(self, path):
        if path[-1] == self.goal:
            return path
        for n in self.M.free_neighbors(path[-1]):
            if n not in path:
                done = self.extend(path + [n])
                if done:
                    return done
        return None


def maze_path(M, p, q, path=None):
    if M.is_blocked(p or q):
        raise ValueError("p or q is a wall")
    return Solver(M, q).extend(path or [p])
