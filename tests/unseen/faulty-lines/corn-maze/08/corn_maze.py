import queue

class Field:
    def __init__(self, lines):
        self.lines = lines
        self.height = len(lines)
        self.width = len(lines)

    def start(self):
        for r, line in enumerate(self.lines):
            if line.find("S") >= 0:
                return (r, line.find("S"))

    def moves(self, r, c):
        for nr, nc in [(r-1, c), (r, c+1), (r+1, c), (r, c-1)]:
            if nr in range(self.height) and nc in range(self.width):
                if self.lines[nr][nc] != "#":
                    yield (nr, nc)

def shortestWalk(maze):
    f = Field(maze)
    waiting = queue.Queue()
    waiting.put(f.start())
    cost = {f.start(): 0}
    while not waiting.empty():
        cur = waiting.get()
        if maze[cur[0]][cur[1]] == "E":
            return cost[cur]
        for m in f.moves(*cur):
            if m not in cost:
                cost[m] = cost[cur] + 1
                waiting.put(m)
    return -1
