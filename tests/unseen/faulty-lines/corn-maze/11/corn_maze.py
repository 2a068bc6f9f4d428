def shortestWalk(maze):
    startRow = 0
    startCol = 0
    for row in range(len(maze)):
        col = maze[row].find("S")
        if col > 0:
            startRow = row
            startCol = col

    toVisit = [(startRow, startCol, 0)]
    visited = []
    while toVisit != []:
        row, col, count = toVisit[0]
        toVisit = toVisit[1:]
        if row < 0 or row >= len(maze) or col < 0 or col >= len(maze[0]):
            continue
        if maze[row][col] == "#" or (row, col) in visited:
            continue
        if maze[row][col] == "E":
            return count
        visited.append((row, col))
        toVisit.append((row + 1, col, count + 1))
        toVisit.append((row - 1, col, count + 1))
        toVisit.append((row, col + 1, count + 1))
        toVisit.append((row, col - 1, count + 1))
    return -1
