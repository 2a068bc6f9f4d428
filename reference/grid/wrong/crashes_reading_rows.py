def read_maze():
    size = int(input())
    return size, [[int(ch) for ch in input()] for _ in range(size)]


def solve(size, maze):
    queue = [(1, 1, 0)]
    maze[1][1] = 1
    while len(queue) > 0:
        row, col, steps = queue.pop(0)
        if (row, col) == (size - 2, size - 2):
            return steps
        for r, c in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
            if maze[r][c] == 0:
                maze[r][c] = 1
                queue.append((r, c, steps + 1))
    return "No solution"


if __name__ == "__main__":
    print(solve(*read_maze()))
