from queue import Queue

class Cell:
    def __init__(self, kind):
        self.kind = kind
        self.links = []
        self.steps = -1

def shortestWalk(maze):
    cells = {}
    for r, row in enumerate(maze):
        for c, ch in enumerate(row):
            if ch == "#":
                continue
            new = cells[r, c] = Cell(ch)
            for key in (r - 1, c), (r, c - 1):
                if key in cells:
                    new.links.append(cells[key])
                    cells[key].links.append(new)
    named = {cell.kind: cell for cell in cells.values()}
    named["E"].steps = 0
    line = Queue()
    line.put(named["E"])
    while not line.empty():
        cell = line.get()
        for other in cell.links:
            if other.steps < 0:
                other.steps = cell.steps + 1
                line.put(other)
    return named["S"].steps
