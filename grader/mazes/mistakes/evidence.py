"""What a predicate may look at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from grader.mazes.grid import MOVES
from grader.mazes.kind import Case, Kind, Role, Run
from grader.mazes.puzzle import Puzzle
from grader.sandbox.observation import OverBudget, Raised, Returned

NO_ANSWER = object()  # the call raised, overran or died
# Any three of the four moves, and right and down alone.
TOO_FEW_MOVES = [*combinations(MOVES, 3), ((1, 0), (0, 1))]


@dataclass(frozen=True)
class Evidence:
    kind: Kind
    role: Role
    failures: Sequence[Run]  # of the rule in question
    runs: Sequence[Run]  # of the whole problem
    read_habits: Callable[[], frozenset[str]]
    ask: Callable[[Puzzle], Run | None]  # one more call, in a fresh state; None if unfit

    @cached_property
    def habits(self) -> frozenset[str]:
        """What the code is seen to do. habits.py lists the names."""
        return self.read_habits()

    def got(self, run: Run) -> Any:
        outcome = run.seen.outcome
        return self.kind.value(outcome.value) if isinstance(outcome, Returned) else NO_ANSWER

    def every(self, holds: Callable[[Case, Any], object]) -> bool:
        """Does this hold of every failure, given its case and what came back?"""
        return all(holds(run.case, self.got(run)) for run in self.failures)

    def every_telling(self, holds: Callable[[Case, Any], object]) -> bool:
        """The same, leaving out p == q, which code often treats on its own."""
        telling = [run for run in self.failures if run.case.is_telling]
        return bool(telling) and all(holds(run.case, self.got(run)) for run in telling)

    def passes(self, wanted: Callable[[Case], object], least: int = 3) -> bool:
        """Are all such cases right, with enough of them for that to mean something?"""
        faults = [run.fault for run in self.runs if wanted(run.case)]
        return len(faults) >= least and not any(faults)

    def fails(self, wanted: Callable[[Case], object]) -> bool:
        """Are all such cases wrong?"""
        faults = [run.fault for run in self.runs if wanted(run.case)]
        return bool(faults) and all(faults)

    def is_cured_by(self, change: Callable[[Puzzle], Puzzle]) -> bool:
        """Do the smallest failures come out right once they are changed like this?"""
        if all(map(never_ends, self.failures)):  # which can come and go with any change
            return False
        smallest = sorted((run.case.puzzle for run in self.failures), key=lambda p: p.area)[:12]
        runs = [run for puzzle in smallest if (run := self.ask(change(puzzle)))]
        return bool(runs) and not any(run.fault for run in runs)

    @property
    def rule(self) -> str:
        return self.failures[0].case.rule

    @property
    def all_failures(self) -> list[Run]:
        return [run for run in self.runs if run.fault]


class Mistake(NamedTuple):
    id: str
    title: str
    hint: str
    fits: Callable[[Evidence], object]
    role: Role = "answer"

    def explains(self, evidence: Evidence, run: Run) -> bool:
        """Would this one failure be enough to name it?"""
        return bool(self.fits(replace(evidence, failures=[run])))


def raised(run: Run, name: str, words: str = "") -> bool:
    outcome = run.seen.outcome
    return isinstance(outcome, Raised) and name in outcome.bases and words in outcome.message


def never_ends(run: Run) -> bool:
    outcome = run.seen.outcome
    return (
        (isinstance(outcome, OverBudget) and outcome.resource in ("steps", "time", "memory"))
        or raised(run, "RecursionError")
        or raised(run, "RangeError", "call stack")
    )


def bordered(puzzle: Puzzle) -> Puzzle:
    return puzzle.padded(1, puzzle.width + 2, puzzle.height + 2)
