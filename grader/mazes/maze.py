"""The one type of maze. What a course passes to its students is a view of it."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from grader.mazes import grid
from grader.mazes.grid import Square

LARGEST = 1000  # squares on a side
LARGEST_DRAWN = 200  # beyond this, a maze is there only to test speed and size
FAIR_WALKS = 3000  # beyond this many self-avoiding walks, trying every route is too slow
Where = str | Square  # a point's name will do for its square
Directions = int | Sequence[Square]  # 4, 8, or each move as (dx, dy)


class InvalidMaze(Exception):
    """The maze breaks a promise of the problem, or is unfair to the method that was taught."""


@dataclass(frozen=True)
class Maze:
    """Rows of tiles, with named points and values. A square is (x, y), from the top left."""

    rows: tuple[str, ...]  # "#" is a wall, "." is plain floor, and the rest are the problem's own
    points: dict[str, Square] = field(default_factory=dict)
    path: tuple[Square, ...] = ()  # the beginning that an answer must extend, if one is given
    values: dict[str, Any] = field(default_factory=dict)
    thin: bool = False  # cells are at odd coordinates, and the squares between them are walls

    def __hash__(self) -> int:
        return hash((self.rows, self.path, frozenset(self.points.items())))

    def __getitem__(self, where: Where) -> str:
        """The tile there. Everything off the maze is wall."""
        x, y = square = self._square(where)
        return self.rows[y][x] if self.holds(square) else "#"

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def area(self) -> int:
        return len(self.rows[0]) * len(self.rows)

    @property
    def step_length(self) -> int:
        """In squares. Where walls are thin, a step goes from cell to cell."""
        return 2 if self.thin else 1

    @property
    def is_huge(self) -> bool:
        return max(self.width, self.height) // self.step_length > LARGEST_DRAWN

    @cached_property
    def free(self) -> Set[Square]:
        """Every square that is not a wall."""
        return grid.FreeSquares(self.rows) if self.is_huge else grid.free_squares(self.rows)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def find(self, tiles: str) -> list[Square]:
        """The squares that hold any of these tiles, column by column."""
        columns = enumerate(zip(*self.rows, strict=True))
        return [(x, y) for x, column in columns for y, tile in enumerate(column) if tile in tiles]

    def neighbours(self, where: Where, directions: Directions = 4) -> list[Square]:
        """The free squares one step away. Where walls are thin, a step is from cell to cell."""
        (x, y), free, reach = self._square(where), self.free, self.step_length
        return [
            near
            for dx, dy in grid.moves(directions)
            if (x + dx, y + dy) in free and (near := (x + reach * dx, y + reach * dy)) in free
        ]

    def distances(
        self, start: Where, directions: Directions = 4, avoid: Iterable[Square] = ()
    ) -> dict[Square, int]:
        """The fewest steps to each square that can be reached, the nearest first."""
        free = self.free - set(avoid) if avoid else self.free
        found = grid.distances(free, self._square(start), grid.moves(directions))
        return {at: n // 2 for at, n in found.items() if n % 2 == 0} if self.thin else found

    def route(self, start: Where, end: Where, avoid: Sequence[Square] = ()) -> list[Square] | None:
        """A shortest route in four directions, with both its ends."""
        found = grid.route(self.free, self._square(start), self._square(end), avoid)
        return found and found[:: self.step_length]

    def walks(self, start: Where) -> int:
        """How many routes backtracking could try from here, counting no further than 3,001."""
        if (square := self._square(start)) not in self._walks:
            self._walks[square] = grid.count_walks(self.free, square, FAIR_WALKS)
        return self._walks[square]

    def has_loop(self, start: Where) -> bool:
        """Is there a loop within reach of this square?"""
        if (square := self._square(start)) not in self._loops:
            self._loops[square] = grid.has_loop(self.free, square)
        return self._loops[square]

    def is_perfect(self) -> bool:
        """Is there exactly one path between any two free squares?"""
        return bool(self.free) and grid.is_perfect(self.free)

    def is_walled(self) -> bool:
        """Is every square on the edge a wall?"""
        edges = self.rows[0], self.rows[-1], *(row[0] + row[-1] for row in self.rows)
        return not "".join(edges).strip("#")

    def is_fair_to_backtracking(self) -> bool:
        """Is trying every route quick, from each of the points, or without any from anywhere?"""
        return all(self.walks(at) <= FAIR_WALKS for at in set(self.points.values()) or self.free)

    def with_tiles(self, tiles: Mapping[Square, str]) -> "Maze":
        rows = list(self.rows)
        for (x, y), tile in tiles.items():
            rows[y] = rows[y][:x] + tile + rows[y][x + 1 :]
        return replace(self, rows=tuple(rows))

    def with_points(self, **points: Square) -> "Maze":
        return replace(self, points={**self.points, **points})

    def with_values(self, **values: Any) -> "Maze":
        return replace(self, values={**self.values, **values})

    def lettered(self, names: Iterable[str]) -> tuple[str, ...]:
        """The rows, with these points drawn in by their first letters."""
        return self.with_tiles({self.points[n]: n[0] for n in names if n in self.points}).rows

    def padded(self, margin: int, width: int, height: int) -> "Maze":
        """The same maze set into solid wall of this size, `margin` squares from the top left."""
        rows = ["#" * margin + row for row in ("",) * margin + self.rows]
        rows += [""] * (height - len(rows))
        return replace(
            self,
            rows=tuple(row.ljust(width, "#") for row in rows),
            points={name: (x + margin, y + margin) for name, (x, y) in self.points.items()},
            path=tuple((x + margin, y + margin) for x, y in self.path),
        )

    @cached_property
    def _walks(self) -> dict[Square, int]:
        return {}

    @cached_property
    def _loops(self) -> dict[Square, bool]:
        return {}

    def _square(self, where: Where) -> Square:
        return self.points[where] if isinstance(where, str) else where
