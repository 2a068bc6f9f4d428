from collections import deque

def parse(text):
    lines = text.split("\n")[:-1]
    squares = {}
    for y, line in enumerate(lines):
        for x, char in enumerate(line):
            squares[x, y] = char
    return squares

def solve(text):
    squares = parse(text)
    agenda = deque((xy, "") for xy in squares if squares[xy] == "S")
    while agenda:
        (x, y), moves = agenda.popleft()
        char = squares.pop((x, y), "#")
        if char == "E":
            return moves
        if char != "#":
            agenda.append(((x, y - 1), moves + "N"))
            agenda.append(((x + 1, y), moves + "E"))
            agenda.append(((x, y + 1), moves + "S"))
            agenda.append(((x - 1, y), moves + "W"))
    return None
