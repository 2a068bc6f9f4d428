class Maze:
    def __init__(self, filename):
        self.free = set()
        with open(filename) as f:
            for r, line in enumerate(f):
                line = line.strip()
                for c, ch in enumerate(line):
                    if ch != "#":
                        self.free.add((r, c))
                    if ch == "A":
                        self.start = (r, c)
                    if ch == "B":
                        self.goal = (r, c)

    def solve(self):
        stack = [[self.start]]
        seen = {self.start}
        while stack:
            path = stack.pop()
            if path[-1] == self.goal:
                return path
            r, c = path[-1]
            for n in (r+1, c), (r-1, c), (r, c+1), (r, c-1):
                if n in self.free and n not in seen:
                    seen.add(n)
                    stack.append(path + [n])
        raise ValueError("no solution")
