def solve(text):
    lines = text.split("\n")[:-1]
    squares = {}
    todo = []
    for y, line in enumerate(lines):
        for x, ch in enumerate(line):
            if ch == "S":
                todo.append((x, y, ""))
            elif ch != "#":
                squares[x, y] = ch
    for x, y, route in todo:
        for name, to in ("N", (x, y-1)), ("E", (x+1, y)), ("S", (x, y+1)), ("W", (x-1, y)):
            if to in squares:
                if squares.pop(to) == "E":
                    return route + name
                todo.append((to[0], to[1], route + name))
    return None
