visited = []

def shortestWalk(maze):
    visited.clear()
    edge = "#" * (len(maze[0]) + 2)
    field = [edge] + ["#" + row + "#" for row in maze] + [edge]
    walks = [[[r, row.index("S")]] for r, row in enumerate(field) if "S" in row]
    while walks != []:
        walk = walks[0]
        walks = walks[1:]
        r, c = walk[-1]
        if [r, c] in visited or field[r][c] == "#":
            continue
        visited.append([r, c])
        if field[r][c] == "E":
            return len(walk) - 1
        for n in [r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]:
            walks.append(walk + [n])
    return -1
