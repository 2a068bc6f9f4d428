DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]

def shortestWalk(maze):
    q = [(i, maze[i].index("S")) for i in range(len(maze)) if "S" in maze[i]]
    d = {q[0]: 0}
    while q:
        r, c = q.pop(0)
        if maze[r][c] == "E":
            return d[r, c]
        for k in range(0, 3):
            a, b = r + DR[k], c + DC[k]
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] != "#" and (a, b) not in d:
                d[a, b] = d[r, c] + 1
                q.append((a, b))
    return -1
