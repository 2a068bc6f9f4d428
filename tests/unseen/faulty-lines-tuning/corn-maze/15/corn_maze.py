def bfs(maze, layer, depth=0, visited=set()):
    if not layer:
        return -1
    following = []
    for r, c in layer:
        if r < 0 or c < 0 or r == len(maze) or c == len(maze[0]):
            continue
        if (r, c) in visited or maze[r][c] == "#":
            continue
        if maze[r][c] == "E":
            return depth
        visited.add((r, c))
        following += [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]
    return bfs(maze, following, depth + 1, visited)

def shortestWalk(maze):
    for r, row in enumerate(maze):
        if "S" in row:
            return bfs(maze, [(r, row.index("S"))])
