def shortestWalk(maze):
    # put corn all the way round
    w = len(maze[0]) + 2
    padded = ["#" * w] + ["#" + s + "#" for s in maze] + ["#" * w]
    grid = list(padded)
    jobs = []
    for r in range(len(grid)):
        if "S" in grid[r]:
            jobs.append((r, grid[r].index("S"), 0))
    while jobs:
        r, c, k = jobs.pop(0)
        if grid[r][c] == "E":
            return k
        if grid[r][c] != "#":
            grid[r][c] = "#"
            jobs.extend([(r-1, c, k+1), (r+1, c, k+1), (r, c-1, k+1), (r, c+1, k+1)])
    return -1
