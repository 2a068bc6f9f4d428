"""Searches from B, reads the file only when asked, and raises its own kind of ValueError."""

from dataclasses import dataclass
from pathlib import Path


class NoPath(ValueError):
    pass


@dataclass
class Maze:
    filename: str

    def solve(self):
        rows = Path(self.filename).read_text().splitlines()
        tiles = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "#"}
        paths = [[square] for square in tiles if tiles[square] == "B"]
        for path in paths:
            r, c = path[0]
            for near in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
                tile = tiles.pop(near, None)
                if tile == "A":
                    return [near, *path]
                if tile == " ":
                    paths.append([near, *path])
        raise NoPath
