"""An instructor's own functions, whose answers come from their reference solution."""

from collections.abc import Sequence
from dataclasses import replace
from math import isclose, isfinite

from grader.mazes.kind import (
    REPEATABLE,
    UNCHANGED,
    Case,
    Check,
    Fault,
    Kind,
    Sketch,
    Unfit,
    is_number,
)
from grader.mazes.on_maze import OnMaze
from grader.mazes.puzzle import Puzzle
from grader.mazes.walk import Walk
from grader.sandbox.observation import Point

_CORRECT = Check("Returns the right answer")


def answer_of(value: object) -> object:
    """A returned value in the form that is stored and compared. Raises Unfit for other values."""
    if isinstance(value, Point):
        return {"x": value.x, "y": value.y}
    if isinstance(value, list | tuple):
        return [answer_of(item) for item in value]
    if value is None or isinstance(value, int | str) or (is_number(value) and isfinite(value)):
        return value
    raise Unfit(f"{value} cannot be compared; return numbers, text, None, Point2 or lists of them")


def _same(a: object, b: object) -> bool:
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    if is_number(a) and is_number(b) and float in (type(a), type(b)):
        return isclose(a, b, abs_tol=1e-12)  # the order of a sum changes its last digits
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def _value_of(answer: object) -> object:
    if isinstance(answer, list):
        return [_value_of(item) for item in answer]
    return Point(**answer) if isinstance(answer, dict) else answer


class _ByReference(Kind):
    has_oracle = False

    def compare(self, case: Case, value: object) -> Fault | None:
        try:
            return None if _same(answer_of(value), case.expected) else Fault("value")
        except Unfit:
            return Fault("type")

    def describe(self, case: Case) -> str:
        return self.show(_value_of(case.expected))

    def sketch(self, case: Case, value: object) -> Sketch:
        return Sketch()


class OwnMazeFunction(_ByReference, OnMaze):
    checks = {"correct": _CORRECT, "maze-unchanged": UNCHANGED, "repeatable": REPEATABLE}

    def __init__(self, letters: Sequence[str]) -> None:
        self.letters = letters

    def case(self, puzzle: Puzzle) -> Case:
        return Case(puzzle, "correct", None, 3 * self.budget(puzzle))


class OwnFieldFunction(_ByReference, Walk):
    checks = {"correct": _CORRECT, "efficient": Walk.checks["efficient"], "repeatable": REPEATABLE}

    def case(self, puzzle: Puzzle) -> Case:
        return replace(super().case(puzzle), rule="correct", expected=None)
