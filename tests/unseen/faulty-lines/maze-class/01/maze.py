class Maze:
    def __init__(self, filename):
        self.open = set()
        with open(filename) as f:
            for r, line in enumerate(f):
                line = line.strip()
                for c, ch in enumerate(line):
                    if ch != "#":
                        self.open.add((r, c))
                    if ch == "A":
                        self.start = (r, c)
                    elif ch == "B":
                        self.goal = (r, c)

    def solve(self):
        stack = [[self.start]]
        explored = {self.start}
        while stack:
            path = stack.pop()
            if path[-1] == self.goal:
                return path
            r, c = path[-1]
            for s in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)]:
                if s in self.open and s not in explored:
                    explored.add(s)
                    stack.append(path + [s])
        raise ValueError("no solution")
