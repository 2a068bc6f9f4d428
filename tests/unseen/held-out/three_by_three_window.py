def shortestWalk(maze):
    todo = [(r, row.find("S"), 0) for r, row in enumerate(maze) if "S" in row]
    done = set()
    while len(todo) > 0:
        r, c, n = todo.pop(0)
        if maze[r][c] == "E":
            return n
        for a in range(max(r - 1, 0), min(r + 2, len(maze))):
            for b in range(max(c - 1, 0), min(c + 2, len(maze[0]))):
                if maze[a][b] in ".E" and (a, b) not in done:
                    done.add((a, b))
                    todo.append((a, b, n + 1))
    return -1
