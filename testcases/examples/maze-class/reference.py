class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            rows = file.read().splitlines()
        self.tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}

    def solve(self):
        paths = [[square] for square, tile in self.tiles.items() if tile == "A"]
        seen = set(paths[0])
        while paths:
            path = paths.pop()
            r, c = path[-1]
            if self.tiles[r, c] == "B":
                return path
            for near in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if self.tiles.get(near, "#") != "#" and near not in seen:
                    seen.add(near)
                    paths.append([*path, near])
        raise ValueError("there is no path")
