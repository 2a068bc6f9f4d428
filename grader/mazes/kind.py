"""What the judge needs to know about a kind of problem, with the parts that kinds share."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple, TypeGuard

from grader.mazes.grid import Square
from grader.mazes.puzzle import Puzzle
from grader.sandbox.observation import Observation, Point

# answer: has cases of its own. The others are judged on every answer rule's cases, or on probes.
Role = Literal["answer", "unchanged", "recursive", "speed", "repeatable"]
FAIR_WALKS = 3000  # beyond this many self-avoiding walks, trying every route is too slow


class Check(NamedTuple):
    title: str
    role: Role = "answer"


UNCHANGED = Check("Leaves the maze unchanged", "unchanged")
REPEATABLE = Check("Does not depend on earlier calls", "repeatable")


@dataclass(frozen=True)
class Case:
    puzzle: Puzzle
    rule: str  # charged with a wrong answer
    expected: Any
    steps: int
    raises: str = ""
    heavy: bool = False  # too big for trying every route
    name: str = ""
    hidden: bool = False
    example: bool = False

    @cached_property
    def is_telling(self) -> bool:
        """Could a right answer here not have come from the handout, or from doing nothing?"""
        first, second, *_ = *self.puzzle.points.values(), None, None
        return not self.example and (second is None or first != second)


class Fault(NamedTuple):
    kind: str  # shrinking keeps this the same
    text: str = ""
    square: Square | None = None


class Run(NamedTuple):
    case: Case
    seen: Observation
    fault: Fault | None


class Unfit(Exception):
    """The puzzle breaks the problem's promises, or is unfair to the method that was taught."""


@dataclass(frozen=True)
class Sketch:
    """What to draw on a counterexample, beyond its walls and points."""

    right_path: Sequence[Square] = ()
    their_path: Sequence[Square] = ()
    numbers: Mapping[Square, int] = field(default_factory=dict)


class Kind:
    """A family of problems: what a call is given, and what counts as right."""

    letters: Sequence[str] = ()  # the points that every puzzle has
    checks: Mapping[str, Check] = {}
    probes: Sequence[Puzzle] = ()  # for recursion: a short path, then longer ones
    has_oracle = True  # if not, the reference supplies the answers, and nothing can be shrunk
    needs_library = False  # its function takes a Maze, so it can only be in Python
    is_program = False
    replays = False  # the page can play back the squares that the code asked about

    def case(self, puzzle: Puzzle) -> Case:
        """The case for this puzzle, with its answer and its budget. Raises Unfit."""
        raise NotImplementedError

    def arguments(self, puzzle: Puzzle) -> dict[str, Any]:
        """What the harness needs in order to make the call."""
        raise NotImplementedError

    def call(self, function: str, puzzle: Puzzle) -> str:
        raise NotImplementedError

    def script(self, file: str, function: str, puzzles: Sequence[Puzzle]) -> str:
        """Lines to paste that make these calls."""
        raise NotImplementedError

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        """Put random points into a maze that has at least two free squares."""
        free = sorted(Puzzle(rows, {}).free)
        return Puzzle(rows, {letter: random.choice(free) for letter in self.letters})

    def rows(self, puzzle: Puzzle) -> tuple[str, ...]:
        """The maze as the student's code is given it."""
        return puzzle.rows

    def value(self, returned: object) -> object:
        """The answer in what came back."""
        return returned

    def stated(self, answer: Any) -> object:
        """The answer in what an instructor wrote as `expected`."""
        return answer

    def compare(self, case: Case, value: object) -> Fault | None:
        if not is_number(value):
            return Fault("type", "The answer must be a number.")
        return None if value == case.expected else Fault(f"more: {value > case.expected}")

    def describe(self, case: Case) -> str:
        return show(case.expected)

    def show(self, value: object) -> str:
        return show(value)

    def sketch(self, case: Case, value: object) -> Sketch:
        return Sketch()


def is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def show(value: object) -> str:
    """A value as Python would print it, with the middle of a long list left out."""
    if type(value) is str:
        return json.dumps(value, ensure_ascii=False)
    if not isinstance(value, list | tuple) or isinstance(value, Point):
        return repr(value)
    items = list(map(show, value))
    if len(items) > 24:
        items[12:-6] = [f"... {len(items) - 18} more ..."]
    inside = ", ".join(items)
    return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' * (len(items) == 1)})"


def plain(value: object) -> Any:
    """A value as JSON can hold it."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else repr(value)
    return value if value is None or isinstance(value, int | str) else repr(value)
