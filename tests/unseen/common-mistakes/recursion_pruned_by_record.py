def shortestWalk(maze):
    """Go everywhere, but turn back unless this is the quickest visit yet."""
    record = {}
    numRows, numCols = len(maze), len(maze[0])

    def stroll(r, c, steps):
        record[r, c] = steps
        for i, j in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= i < numRows and 0 <= j < numCols and maze[i][j] != "#":
                if steps + 1 < record.get((i, j), 500):
                    stroll(i, j, steps + 1)

    for r in range(numRows):
        if "S" in maze[r]:
            stroll(r, maze[r].index("S"), 0)
        if "E" in maze[r]:
            finish = (r, maze[r].index("E"))
    return record.get(finish, -1)
