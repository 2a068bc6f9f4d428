class CornSolver:
    seen = set()

    def __init__(self, maze):
        self.maze = maze
        self.pending = []

    def offer(self, r, c, steps):
        if r < 0 or c < 0 or r >= len(self.maze) or c >= len(self.maze[r]):
            return
        if self.maze[r][c] == "#" or (r, c) in self.seen:
            return
        self.seen.add((r, c))
        self.pending.append((r, c, steps))

    def run(self):
        for r, text in enumerate(self.maze):
            self.offer(r, text.find("S"), 0)
        while self.pending:
            r, c, steps = self.pending.pop(0)
            if self.maze[r][c] == "E":
                return steps
            for d in (-1, 1):
                self.offer(r + d, c, steps + 1)
                self.offer(r, c + d, steps + 1)
        return -1


def shortestWalk(maze):
    """Make a solver and run it."""
    return CornSolver(maze).run()
