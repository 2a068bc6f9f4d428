def shortest_walk(maze):
    """Number the squares 0, 1, 2, ... and search outwards."""
    width = len(maze[0])
    squares = [ch for row in maze for ch in row]
    number = [-1] * len(squares)
    todo = [squares.index("S")]
    number[todo[0]] = 0
    head = 0
    while head < len(todo):
        cur = todo[head]
        head += 1
        for jump in -width, -1, 1, width:
            new = cur + jump
            if 0 <= new < len(squares) and squares[new] != "#" and number[new] == -1:
                number[new] = number[cur] + 1
                todo.append(new)
    return number[squares.index("E")]
