class Solver:
    def __init__(self, M, target):
        self.M = M
        self.target = target
        self.steps = []

    def visit(self, sq):
        self.steps.append(sq)
        if sq == self.target:
            return True
        for n in self.M.free_neighbors(sq):
            if n not in self.steps and self.visit(n):
                return True
        self.steps.pop()
        return False

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    s = Solver(M, q)
    return s.steps if s.visit(p) else None
