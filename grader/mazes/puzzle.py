"""A maze with points in it, and the ways to turn it round or make it smaller."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from grader.mazes import grid
from grader.mazes.grid import Square

MAZE_ENDS = "start", "goal"  # a Maze's own attributes, which are points but not arguments


@dataclass(frozen=True)
class Puzzle:
    rows: tuple[str, ...]  # "#" and "."
    points: dict[str, Square]
    path: tuple[Square, ...] = ()  # the beginning that an answer must extend, if one is given

    def __hash__(self) -> int:
        return hash((self.rows, self.path, *sorted(self.points.items())))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def free(self) -> frozenset[Square]:
        return grid.free_squares(self.rows)

    @property
    def size(self) -> tuple[int, ...]:
        """Orders puzzles from the easiest to read."""
        spread = sum(x + y for x, y in self.points.values())
        walls = "".join(self.rows).count("#")
        return self.area, len(self.path), len(self.points), walls, self.height, spread

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def lettered(self, letters: Sequence[str]) -> tuple[str, ...]:
        """The rows with these points drawn in."""
        rows = list(self.rows)
        for letter in letters:
            x, y = self.points[letter]
            rows[y] = rows[y][:x] + letter + rows[y][x + 1 :]
        return tuple(rows)

    def symmetries(self) -> list["Puzzle"]:
        """Its distinct rotations and reflections, itself first."""
        found = [self, self._mirrored()]
        found += [puzzle._transposed()._mirrored()._transposed() for puzzle in found]
        found += [puzzle._transposed() for puzzle in found]
        return list(dict.fromkeys(found))

    def padded(self, margin: int, width: int, height: int) -> "Puzzle":
        """The same puzzle set into solid wall, `margin` squares from the top left."""
        rows = grid.draw({(x + margin, y + margin) for x, y in self.free}, width, height)
        return self._moved(rows, lambda x, y: (x + margin, y + margin))

    def simpler(self) -> Iterator["Puzzle"]:
        """Puzzles one edit away, the boldest edits first. Not all are smaller, or valid."""
        for many in sorted({max(self.width, self.height, 2) // 2, 2, 1}, reverse=True):
            for first in range(0, self.height, many if many > 2 else 1):
                yield from self._without_rows(first, many)
            turned = self._transposed()
            for first in range(0, self.width, many if many > 2 else 1):
                yield from (cut._transposed() for cut in turned._without_rows(first, many))
        for first in range(
            self.width if self.width == self.height else 0
        ):  # it may have to stay square
            for cut in self._without_rows(first, 1):
                yield from (
                    both._transposed() for both in cut._transposed()._without_rows(first, 1)
                )
        if len(self.path) > 1:
            yield replace(self, path=self.path[:-1])
        for name in filter(self.points.__contains__, MAZE_ENDS):
            yield replace(self, points={k: at for k, at in self.points.items() if k != name})
        yield self._transposed()
        for y, row in enumerate(self.rows):
            for x in range(len(row)):
                flipped = row[:x] + "#."[row[x] == "#"] + row[x + 1 :]
                yield replace(self, rows=(*self.rows[:y], flipped, *self.rows[y + 1 :]))
        for name, square in self.points.items():
            for near in grid.neighbours(self.free, square):
                yield replace(self, points={**self.points, name: near})

    def _without_rows(self, first: int, many: int) -> Iterator["Puzzle"]:
        rows = self.rows[:first] + self.rows[first + many :]
        if rows and first + many <= self.height:
            # A point in the cut goes to the row that closes the gap.
            last = len(rows) - 1
            cut = self._moved(rows, lambda x, y: (x, min(y, max(first, y - many), last)))
            yield replace(cut, path=tuple(dict.fromkeys(cut.path)))

    def _mirrored(self) -> "Puzzle":
        rows = tuple(row[::-1] for row in self.rows)
        return self._moved(rows, lambda x, y: (self.width - 1 - x, y))

    def _transposed(self) -> "Puzzle":
        rows = tuple(map("".join, zip(*self.rows, strict=True)))
        return self._moved(rows, lambda x, y: (y, x))

    def _moved(self, rows: tuple[str, ...], move: Callable[[int, int], Square]) -> "Puzzle":
        points = {name: move(*square) for name, square in self.points.items()}
        return Puzzle(rows, points, tuple(move(*square) for square in self.path))
