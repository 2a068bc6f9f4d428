class Node:
    def __init__(self, state, parent):
        self.state = state
        self.parent = parent

class Maze:
    def __init__(self, filename):
        with open(filename) as f:
            self.lines = f.read().splitlines()

    def solve(self):
        frontier = [Node((i, s.index("A")), None) for i, s in enumerate(self.lines) if "A" in s]
        explored = set()
        while True:
            if not frontier:
                raise Exception("no solution")
            node = frontier.pop(0)
            i, j = node.state
            if self.lines[i][j] == "B":
                cells = []
                while node:
                    cells.insert(0, node.state)
                    node = node.parent
                return cells
            if node.state in explored:
                continue
            explored.add(node.state)
            for r, c in [(i-1, j), (i+1, j), (i, j-1), (i, j+1)]:
                if 0 <= r < len(self.lines) and 0 <= c < len(self.lines[r]) and self.lines[r][c] != "#":
                    frontier.append(Node((r, c), node))
