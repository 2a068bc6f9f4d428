"""The grid program: a walk from corner to corner, on standard input and output."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from grader.mazes import grid
from grader.mazes.kind import Case, Check, Fault, Unfit, show
from grader.mazes.puzzle import Puzzle
from grader.mazes.walk import Walk

_NO_SOLUTION = "No solution"
_SIDES = range(4, 11)


class GridProgram(Walk):
    is_program = True
    checks = {
        "shortest": Check("Prints the fewest steps from corner to corner"),
        "unreachable": Check('Prints "No solution" where there is no route'),
    }

    def case(self, puzzle: Puzzle) -> Case:
        side = puzzle.width
        if puzzle.height != side or side not in _SIDES:
            raise Unfit("the grid is a square from 4×4 to 10×10")
        if not puzzle.free <= _inside(side):
            raise Unfit("the grid has obstacles all round its edge")
        if {*puzzle.points.values()} != {*_corners(side).values()}:
            raise Unfit("S is at [1, 1], and E is in the opposite corner of the inside")
        case = super().case(replace(puzzle, points=_corners(side)))  # it may have been turned
        if case.heavy:
            raise Unfit("it is too open to be fair to exhaustive recursion; add obstacles")
        return replace(case, steps=case.steps + 500_000)

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        side = min(len(rows), len(rows[0]))
        free = (grid.free_squares(rows) & _inside(side)).union(_corners(side).values())
        return Puzzle(grid.draw(free, side, side), _corners(side))

    def arguments(self, puzzle: Puzzle) -> dict[str, Any]:
        lines = [" ".join("01"[square == "#"] for square in row) for row in puzzle.rows]
        return {"input": "\n".join([str(puzzle.width), *lines, ""])}

    def call(self, function: str, puzzle: Puzzle) -> str:
        return str(self.arguments(puzzle)["input"]).strip()

    def script(self, file: str, function: str, puzzles: Sequence[Puzzle]) -> str:
        return ""  # the input is all that it takes

    def value(self, returned: object) -> object:
        tokens = str(returned).encode(errors="replace").lower().split()
        if tokens == _NO_SOLUTION.lower().encode().split():
            return -1
        is_count = len(tokens) == 1 and re.fullmatch(rb"0|[1-9]\d{0,17}", tokens[0])
        return int(tokens[0]) if is_count else str(returned).strip()

    def stated(self, answer: Any) -> object:
        return answer if answer == -1 else self.value(answer)

    def compare(self, case: Case, value: object) -> Fault | None:
        if isinstance(value, str):
            return Fault("text", f'Wrong answer: print just the number, or "{_NO_SOLUTION}".')
        return None if value == case.expected else Fault("number", "Wrong answer.")

    def describe(self, case: Case) -> str:
        return self.show(case.expected)

    def show(self, value: object) -> str:
        return _NO_SOLUTION if value == -1 else "no output" if value == "" else show(value)


def _corners(side: int) -> dict[str, grid.Square]:
    return {"S": (1, 1), "E": (side - 2, side - 2)}


def _inside(side: int) -> set[grid.Square]:
    return {(x, y) for x in range(1, side - 1) for y in range(1, side - 1)}
