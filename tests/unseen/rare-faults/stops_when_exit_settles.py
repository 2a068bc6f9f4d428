def shortestWalk(maze):
    """Keep improving the numbers until the answer stops changing."""
    number = {}
    squares = []
    for r, row in enumerate(maze):
        squares += [(r, c) for c, ch in enumerate(row) if ch in ".E"]
        if "S" in row:
            number[r, row.index("S")] = 0
        if "E" in row:
            end = (r, row.index("E"))
    while True:
        before = dict(number)
        for r, c in squares + squares[::-1]:
            for n in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if n in number and number[n] + 1 < number.get((r, c), 1000):
                    number[r, c] = number[n] + 1
        if end in before and number[end] == before[end]:
            return number[end]
        if number == before:
            return -1
