from collections import deque

def shortestWalk(maze):
    cells = {(r, c): ch for r, row in enumerate(maze) for c, ch in enumerate(row) if ch != "#"}
    start = [k for k in cells if cells[k] == "S"][0]
    far = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if cells[r, c] == "E":
            return far[r, c]
        for n in (r + 1, c), (r - 1, c), (r, c - 1), (r, c + 1):
            if n in cells and n not in far:
                far[n] = far[r, c] + 1
                queue.appendleft(n)
    return -1
