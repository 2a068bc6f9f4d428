from collections import deque

def shortestWalk(maze):
    n = len(maze)
    m = len(maze[0])
    text = "".join(maze)
    level = {text.index("S"): 1}
    dq = deque(level)
    while dq:
        k = dq.popleft()
        if text[k] == "E":
            return level[k]
        row, col = k // m, k % m
        for r, c in (row, col+1), (row, col-1), (row+1, col), (row-1, col):
            if r in range(n) and c in range(m - 1):
                j = r * m + c
                if text[j] != "#" and j not in level:
                    level[j] = level[k] + 1
                    dq.append(j)
    return -1
