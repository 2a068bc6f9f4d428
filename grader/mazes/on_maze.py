"""Problems whose function takes a Maze of the course library, and points in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from random import Random
from typing import Any

from grader.mazes import grid
from grader.mazes.kind import FAIR_WALKS, Kind, Unfit, show
from grader.mazes.puzzle import MAZE_ENDS, Puzzle
from grader.sandbox.observation import Point

LARGEST = 21


class OnMaze(Kind):
    needs_library = True

    def budget(self, puzzle: Puzzle) -> int:
        """Steps enough for backtracking from any of the points, in any order and any style."""
        if max(puzzle.width, puzzle.height) > LARGEST:
            raise Unfit(f"a maze is at most {LARGEST}×{LARGEST}")
        starts = {puzzle.points[letter] for letter in self.letters}
        walks = max((grid.count_walks(puzzle.free, at, FAIR_WALKS) for at in starts), default=0)
        if walks > FAIR_WALKS:
            raise Unfit(
                f"it is too open to be fair to backtracking, which could try over {FAIR_WALKS:,} "
                "routes here; add walls"
            )
        return 200_000 + 25 * puzzle.area**2 + 10 * walks * puzzle.area

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        puzzle = super().place(rows, random)
        # The maze's own start and goal are the points asked about, somewhere else, or not set.
        elsewhere = random.choices(sorted(puzzle.free), k=2)
        ends = random.choice([list(puzzle.points.values()), elsewhere, elsewhere, []])
        return replace(puzzle, points={**puzzle.points, **dict(zip(MAZE_ENDS, ends, strict=False))})

    def arguments(self, puzzle: Puzzle) -> dict[str, Any]:
        return {
            "rows": puzzle.rows,
            "ends": [puzzle.points.get(name) for name in MAZE_ENDS],
            "points": [puzzle.points[letter] for letter in self.letters],
            "path": puzzle.path,
        }

    def _maze_of(self, puzzle: Puzzle) -> object:
        return puzzle.rows, [puzzle.points.get(name) for name in MAZE_ENDS]

    def call(self, function: str, puzzle: Puzzle) -> str:
        arguments = ["M", *(repr(Point(*puzzle.points[letter])) for letter in self.letters)]
        if puzzle.path:
            arguments.append(f"[{', '.join(repr(Point(*square)) for square in puzzle.path)}]")
        return f"{function}({', '.join(arguments)})"

    def script(self, file: str, function: str, puzzles: Sequence[Puzzle]) -> str:
        lines = ["from maze import Maze", "from plane import Point2", import_line(file, function)]
        for before, puzzle in zip([None, *puzzles], puzzles, strict=False):
            if before and self._maze_of(before) == self._maze_of(puzzle):
                lines.append(f"print({self.call(function, puzzle)})")
                continue
            ends = [f", {n}={Point(*at)}" for n, at in puzzle.points.items() if n in MAZE_ENDS]
            lines += ["", f"M = Maze({puzzle.width}, {puzzle.height}{''.join(ends)})"]
            if len(puzzle.free) < puzzle.area:
                rows = ", ".join(
                    show(row.replace("#", "@").replace(".", " ")) for row in puzzle.rows
                )
                lines.append(f"M.grid = [list(row) for row in [{rows}]]")
            lines.append(f"print({self.call(function, puzzle)})")
        return "\n".join(lines)


def import_line(file: str, function: str) -> str:
    return f"from {PurePosixPath(file).stem} import {function}"
