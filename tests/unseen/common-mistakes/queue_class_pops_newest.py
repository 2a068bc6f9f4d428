class Queue:
    def __init__(self):
        self.items = []

    def enqueue(self, item):
        self.items.append(item)

    def dequeue(self):
        return self.items.pop()

    def isEmpty(self):
        return self.items == []


def shortestWalk(maze):
    """Fewest steps from S to E."""
    todo = Queue()
    seen = set()
    for r, line in enumerate(maze):
        if "S" in line:
            todo.enqueue((r, line.index("S"), 0))
            seen.add((r, line.index("S")))
    while not todo.isEmpty():
        r, c, d = todo.dequeue()
        if maze[r][c] == "E":
            return d
        for a, b in [(r, c - 1), (r - 1, c), (r + 1, c), (r, c + 1)]:
            if a in range(len(maze)) and b in range(len(maze[0])):
                if maze[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    todo.enqueue((a, b, d + 1))
    return -1
