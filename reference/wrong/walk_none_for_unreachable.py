def shortestWalk(maze):
    squares = {(x, y): ch for y, row in enumerate(maze) for x, ch in enumerate(row) if ch != "#"}
    todo = [(x, y, 0) for (x, y), ch in squares.items() if ch == "S"]
    for x, y, d in todo:
        for n in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            ch = squares.pop(n, None)
            if ch == "E":
                return d + 1
            if ch == ".":
                todo.append((n[0], n[1], d + 1))
