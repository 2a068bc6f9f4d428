def label(row, col):
    return str(row) + str(col)


def shortestWalk(maze):
    visited = {}
    queue = []
    for row in range(len(maze)):
        col = maze[row].find("S")
        if col != -1:
            queue.append((row, col, 0))
            visited[label(row, col)] = True
    while queue != []:
        row, col, count = queue.pop(0)
        if maze[row][col] == "E":
            return count
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                if label(r, c) not in visited:
                    visited[label(r, c)] = True
                    queue.append((r, c, count + 1))
    return -1
