def shortestWalk(maze):
    turn = 0
    while True:
        turn += 1
        before = maze[:]
        for r in range(len(maze)):
            for c in range(len(maze[r])):
                around = before[r][max(c - 1, 0):c + 2]
                if r > 0:
                    around += before[r - 1][c]
                if r < len(maze) - 1:
                    around += before[r + 1][c]
                if "S" in around and before[r][c] == "E":
                    return turn
                if "S" in around and before[r][c] == ".":
                    maze[r] = maze[r][:c] + "S" + maze[r][c + 1:]
        if maze == before:
            return -1
