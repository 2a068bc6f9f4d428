from collections import deque

MOVES = [
    (-1, 0),
    (1, 0),
    (0, 1),
    (-1, 0),
]

def shortestWalk(maze):
    padded = ["#" * (len(maze[0]) + 2)]
    padded += ["#" + row + "#" for row in maze]
    padded.append(padded[0])
    cells = [list(row) for row in padded]
    line = deque((r, row.index("S"), 0) for r, row in enumerate(cells) if "S" in row)
    while line:
        r, c, walked = line.popleft()
        for dr, dc in MOVES:
            what = cells[r + dr][c + dc]
            if what == "E":
                return walked + 1
            if what == ".":
                cells[r + dr][c + dc] = "o"
                line.append((r + dr, c + dc, walked + 1))
    return -1
