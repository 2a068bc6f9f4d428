class Explorer:
    def __init__(self, maze, target):
        self.maze = maze
        self.target = target
        self.rope = []

    def visit(self, spot):
        self.rope.append(spot)
        if spot == self.target:
            return True
        for other in self.maze.free_neighbors(spot):
            if other not in self.rope and self.visit(other):
                return True
        self.rope.pop()
        return False


def maze_path(M, p, q, path=None):
    """Send an Explorer from p to q."""
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError("blocked endpoint")
    e = Explorer(M, q)
    return e.rope if e.visit(p) else None
