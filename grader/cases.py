"""A case, what became of it, and how a check says that an answer is wrong."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from grader.immutable import immutable
from grader.mazes.grid import Square
from grader.mazes.maze import Maze
from grader.sandbox.observation import Died, Observation, OverBudget, Raised
from grader.sandbox.protocol import Cause, ErrorKind

# answer: has cases of its own. The others are judged on those cases, or on probes.
Role = Literal["answer", "check", "unchanged", "recursive", "speed", "repeatable"]


@immutable
class Case:
    maze: Maze = field(metadata={"key": "puzzle"})
    rule: str = ""  # charged with a wrong answer
    expected: Any = None  # as the problem's type of answer stores it
    steps: int = 0
    raises: str = ""
    is_large: bool = field(default=False, metadata={"key": "heavy"})  # it tests speed
    name: str = ""
    hidden: bool = False
    example: bool = False
    wrong: dict[str, str] = field(default_factory=dict)  # what each file in wrong/ does here
    calls: list[Any] = field(default_factory=list)  # the reference's on the course's object

    @cached_property
    def is_nontrivial(self) -> bool:
        """Could a right answer here not have come from the handout, or from doing nothing?"""
        first, second, *_ = *self.maze.points.values(), None, None
        return not self.example and (second is None or first != second)


class Fault(NamedTuple):
    kind: str  # shrinking keeps this the same
    text: str = ""
    square: Square | None = None


class Wrong(Exception):
    """Raise this in a check, with a sentence for the student.

    `at` is the square to box in the picture. A maze is shrunk while it fails with the same `kind`,
    which by default is the line that raised this. With `beats_reference` the student is right, the
    reference is not, and the instructor is told.
    """

    def __init__(
        self,
        text: str = "",
        *,
        at: Square | None = None,
        kind: str = "",
        beats_reference: bool = False,
    ) -> None:
        super().__init__(text)
        caller = sys._getframe(1)
        self.fault = Fault(kind or f"{caller.f_code.co_name}:{caller.f_lineno}", str(text), at)
        self.beats_reference = beats_reference


def beaten_by(check: Callable[..., object], *arguments: object) -> str:
    """Runs a check, and says how the answer beats the reference. Other checks still apply."""
    try:
        check(*arguments)
    except Wrong as wrong:
        if not wrong.beats_reference:
            raise
        return wrong.fault.text or "It is better."
    return ""


def is_raised_as_asked(error: Raised, asked: str) -> bool:
    """A crash is an Exception too. So a built-in kind of the one asked for must be meant."""
    if error.type == asked:
        return True
    return asked in error.bases and (error.is_own or error.type not in error.bases)


class Run(NamedTuple):
    """One call of the student's code, judged."""

    case: Case
    seen: Observation
    fault: Fault | None  # in the answer
    broken: Mapping[str, Fault] = MappingProxyType({})  # the problem's own checks, by rule
    beats_reference: str = ""

    def raised(self, name: str, words: str = "") -> bool:
        outcome = self.seen.outcome
        is_raised = isinstance(outcome, Raised) and name in (outcome.type, *outcome.bases)
        return is_raised and words in getattr(outcome, "message", "")

    @property
    def raised_on_purpose(self) -> bool:
        """By a `raise` in the student's own code."""
        return isinstance(self.seen.outcome, Raised) and self.seen.outcome.is_own

    @property
    def error(self) -> str | None:
        """The name of the exception that it raised, if it did."""
        return self.seen.outcome.type if isinstance(self.seen.outcome, Raised) else None

    @property
    def never_ends(self) -> bool:
        outcome = self.seen.outcome
        if isinstance(outcome, OverBudget):
            return outcome.resource in ("steps", "time", "memory")
        return self.fills_the_stack

    @property
    def ran_out_of_time(self) -> bool:
        return isinstance(self.seen.outcome, OverBudget) and self.seen.outcome.resource == "time"

    @property
    def fills_the_stack(self) -> bool:
        outcome = self.seen.outcome
        if isinstance(outcome, Raised):
            return outcome.kind is ErrorKind.RECURSION
        return isinstance(outcome, Died) and outcome.cause is Cause.STACK_OVERFLOW
