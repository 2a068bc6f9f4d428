class Maze:
    back = {}

    def __init__(self, filename):
        with open(filename) as source:
            text = source.read().split("\n")
        self.tiles = {(r, c): t for r, row in enumerate(text) for c, t in enumerate(row)}

    def solve(self):
        a = [p for p in self.tiles if self.tiles[p] == "A"][0]
        self.back[a] = None
        todo = [a]
        for p in todo:
            if self.tiles[p] == "B":
                way = [p]
                while way[-1] != a:
                    way.append(self.back[way[-1]])
                return way[::-1]
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                n = (p[0] + dr, p[1] + dc)
                if self.tiles.get(n, "#") != "#" and n not in self.back:
                    self.back[n] = p
                    todo.append(n)
        raise ValueError("B cannot be reached")
