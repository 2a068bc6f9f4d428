def look(grid, r, c):
    try:
        return grid[r][c]
    except IndexError:
        return "#"

def shortestWalk(maze):
    grid = list(map(list, maze))
    line = [(r, row.index("S"), 0) for r, row in enumerate(grid) if "S" in row]
    for r, c, n in line:
        for a, b in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if look(grid, a, b) == "E":
                return n + 1
            if look(grid, a, b) == ".":
                grid[a][b] = "o"
                line.append((a, b, n + 1))
    return -1
