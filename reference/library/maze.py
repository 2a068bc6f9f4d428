"""Rectangular mazes: part of the course library."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from plane import Point2, Vector2

_FREE, _WALL = " ", "@"


class Maze:
    """A grid of free and blocked squares. `grid[y][x]` is " " or "@"; (0,0) is top left."""

    neighbor_disps = [Vector2(-1, 0), Vector2(0, -1), Vector2(1, 0), Vector2(0, 1)]

    def __init__(
        self, xsize: int, ysize: int, start: Point2 | None = None, goal: Point2 | None = None
    ) -> None:
        self.xsize = xsize
        self.ysize = ysize
        self.start = start
        self.goal = goal
        self.grid = [[_FREE] * xsize for _ in range(ysize)]

    def is_valid(self, p: Point2) -> bool:
        """Is p on the grid?"""
        if not isinstance(p, Point2):
            raise ValueError(f"a position must be a Point2, not {type(p).__name__}")
        return bool(0 <= p.x < self.xsize and 0 <= p.y < self.ysize)

    def insist_valid(self, p: Point2) -> None:
        """Raise ValueError unless p is on the grid."""
        if not self.is_valid(p):
            raise ValueError(f"{p} is outside this {self.xsize}x{self.ysize} maze")

    def is_free(self, p: Point2) -> bool:
        """Can p be walked on?"""
        self.insist_valid(p)
        square: str = self.grid[p.y][p.x]
        return square == _FREE

    def is_blocked(self, p: Point2) -> bool:
        """Is p a wall?"""
        return not self.is_free(p)

    def set_free(self, p: Point2) -> None:
        """Take away any wall at p."""
        self.insist_valid(p)
        self.grid[p.y][p.x] = _FREE

    def set_blocked(self, p: Point2) -> None:
        """Put a wall at p."""
        self.insist_valid(p)
        self.grid[p.y][p.x] = _WALL

    def free_neighbors(self, p: Point2) -> list[Point2]:
        """The free squares one step from p: left, up, right, down."""
        if not isinstance(p, Point2):
            raise TypeError(f"a position must be a Point2, not {type(p).__name__}")
        found = []
        for step in self.neighbor_disps:
            x, y = p.x + step.x, p.y + step.y
            if 0 <= x < self.xsize and 0 <= y < self.ysize and self.grid[y][x] == _FREE:
                found.append(Point2(x, y))
        return found

    def apply_border(self) -> None:
        """Wall every square on the edge."""
        self.grid[0] = [_WALL] * self.xsize
        self.grid[-1] = [_WALL] * self.xsize
        for row in self.grid:
            row[0] = row[-1] = _WALL

    def save_svg(self, fn: str, highlight: Sequence[Point2] = ()) -> None:
        """Write a picture of the maze as SVG, with the given squares coloured."""
        with open(fn, "w", encoding="utf-8") as picture:
            picture.write(
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.xsize} {self.ysize}"'
                ' shape-rendering="crispEdges">\n'
            )
            for x, y, colour in self._colours(highlight):
                picture.write(f'<rect x="{x}" y="{y}" width="1" height="1" fill="{colour}"/>\n')
            picture.write("</svg>\n")

    def save_png(self, fn: str, scale: int = 1, highlight: Sequence[Point2] = ()) -> None:
        """Write a picture of the maze as PNG, `scale` pixels to a square. Needs Pillow."""
        try:
            from PIL import Image
        except ImportError:
            raise RuntimeError("saving a PNG needs Pillow: pip install pillow") from None
        picture = Image.new("RGB", (self.xsize * scale, self.ysize * scale))
        for x, y, colour in self._colours(highlight):
            picture.paste(colour, (x * scale, y * scale, (x + 1) * scale, (y + 1) * scale))
        picture.save(fn)

    def _colours(self, highlight: Sequence[Point2]) -> Iterator[tuple[int, int, str]]:
        for y, row in enumerate(self.grid):
            for x, square in enumerate(row):
                yield x, y, "white" if square == _FREE else "black"
        for points, colour in (highlight, "skyblue"), ([self.start], "green"), ([self.goal], "red"):
            yield from ((p.x, p.y, colour) for p in points if p is not None)

    def __repr__(self) -> str:
        return "\n".join("".join(row) for row in self.grid)


class PrimRandomMaze(Maze):
    """A random maze with exactly one path between any two free squares. Sizes must be odd."""

    def __init__(self, xsize: int, ysize: int) -> None:
        if xsize % 2 == 0 or ysize % 2 == 0:
            raise ValueError(f"both sizes must be odd, not {xsize}x{ysize}")
        super().__init__(xsize, ysize, Point2(1, 1), Point2(xsize - 2, ysize - 2))
        self.generate()

    def generate(self) -> None:
        """Carve the maze anew, joining one random cell at a time to what is already carved."""
        self.grid = grid = [[_WALL] * self.xsize for _ in range(self.ysize)]
        doors = [(1, 1, 1, 1)]
        while doors:
            door_x, door_y, x, y = doors.pop(random.randrange(len(doors)))
            if grid[y][x] == _FREE:
                continue
            grid[door_y][door_x] = grid[y][x] = _FREE
            for dx, dy in (-1, 0), (0, -1), (1, 0), (0, 1):
                if 0 < x + 2 * dx < self.xsize and 0 < y + 2 * dy < self.ysize:
                    doors.append((x + dx, y + dy, x + 2 * dx, y + 2 * dy))


class MazeExample1(Maze):
    """The 7x7 maze from the lecture."""

    def __init__(self) -> None:
        super().__init__(7, 7, Point2(1, 1), Point2(5, 5))
        self.apply_border()
        for x, y in (2, 1), (2, 2), (3, 2), (4, 2), (1, 4), (2, 4), (4, 4), (5, 4):
            self.set_blocked(Point2(x, y))
