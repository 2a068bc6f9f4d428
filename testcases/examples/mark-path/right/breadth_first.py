"""Finds a shortest path with no recursion, and only then writes on the grid."""


def mark(grid, row, column):
    unseen = {(r, c): tile for r, line in enumerate(grid) for c, tile in enumerate(line)}
    del unseen[row, column]
    paths = [[(row, column)]]
    for path in paths:
        r, c = path[-1]
        for near in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            tile = unseen.pop(near, "#")
            if tile == ".":
                paths.append([*path, near])
            elif tile == "E":
                for r, c in path:
                    grid[r][c] = "*"
                return True
    return False
