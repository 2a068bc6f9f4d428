explored = set()


def can_enter(maze, row, col):
    inside = 0 <= row < len(maze) and 0 <= col < len(maze[0])
    return inside and maze[row][col] != "#" and (row, col) not in explored


def shortestWalk(maze):
    for row in range(len(maze)):
        if "S" in maze[row]:
            todo = [(row, maze[row].index("S"), 0)]
            explored.add(todo[0][:2])
    while len(todo) > 0:
        row, col, walked = todo.pop(0)
        if maze[row][col] == "E":
            return walked
        for r, c in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
            if can_enter(maze, r, c):
                explored.add((r, c))
                todo.append((r, c, walked + 1))
    return -1
