"""What a predicate may look at."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from grader.cases import Case, Role, Run, Wrong
from grader.immutable import immutable
from grader.mazes.maze import Maze
from grader.sandbox.observation import Returned

if TYPE_CHECKING:
    from grader.answers.base import Answer

NO_ANSWER = object()  # the call raised, overran or died, or what it gave could not be read


def with_a_border(maze: Maze) -> Maze:
    return maze.padded(1, maze.width + 2, maze.height + 2)


def made_square(maze: Maze) -> Maze:
    side = max(maze.width, maze.height)
    return maze.padded(0, side, side)


@immutable
class Evidence:
    answer: "Answer"
    first_rule: str
    role: Role
    failures: Sequence[Run]  # of the rule in question
    runs: Sequence[Run]  # of the whole problem
    read_patterns: Callable[[], frozenset[str]]
    ask: Callable[[Maze], Run | None]  # one more call, in a fresh state; None if it cannot be made

    @cached_property
    def patterns(self) -> frozenset[str]:
        """What the code is seen to do. docs/api.md lists the names."""
        return self.read_patterns()

    def got(self, run: Run) -> Any:
        """As the student gave it, in any shape at all."""
        outcome = run.seen.outcome
        return self.answer.unwrapped(outcome.value) if isinstance(outcome, Returned) else NO_ANSWER

    def read(self, run: Run) -> Any:
        """As a check gets it."""
        try:
            raw = self.got(run)
            return raw if raw is NO_ANSWER else self.answer.read(raw, run.case.maze)
        except Wrong:
            return NO_ANSWER

    def accepts(self, case: Case, got: Any) -> bool:
        """Would this have been right, in the form that `read` gives?"""
        try:
            self.answer.check(case.maze, got, self.answer.load(case.expected))
        except Wrong:
            return False
        return not case.raises

    def every_read(self, holds: Callable[[Case, Any], object]) -> bool:
        """Could every failure be read, and does this hold of each?"""
        pairs = ((run.case, self.read(run)) for run in self.failures)
        return all(got is not NO_ANSWER and holds(case, got) for case, got in pairs)

    def every(self, holds: Callable[[Case, Any], object]) -> bool:
        """Does this hold of every failure, given its case and what came back?"""
        return all(holds(run.case, self.got(run)) for run in self.failures)

    def every_nontrivial(self, holds: Callable[[Case, Any], object]) -> bool:
        """The same, leaving out p == q, which code often treats on its own."""
        nontrivial = [run for run in self.failures if run.case.is_nontrivial]
        return bool(nontrivial) and all(holds(run.case, self.got(run)) for run in nontrivial)

    def passes(self, wanted: Callable[[Case], object], least: int = 3) -> bool:
        """Are all such cases right, with enough of them for that to mean something?"""
        faults = [run.fault for run in self.runs if wanted(run.case)]
        return len(faults) >= least and not any(faults)

    def fails(self, wanted: Callable[[Case], object]) -> bool:
        """Are all such cases wrong?"""
        faults = [run.fault for run in self.runs if wanted(run.case)]
        return bool(faults) and all(faults)

    def is_cured_by(self, change: Callable[[Maze], Maze]) -> bool:
        """Do the smallest failures come out right once they are changed like this?"""
        if all(run.never_ends for run in self.failures):  # which can come and go with any change
            return False
        smallest = sorted((run.case.maze for run in self.failures), key=lambda p: p.area)[:12]
        runs = [run for maze in smallest if (run := self.ask(change(maze)))]
        # Without points, a route may be between the corners, which the change has walled off.
        runs = [it for it in runs if it.case.maze.points or not self.has_none(it.case)]
        return bool(runs) and not any(run.fault for run in runs)

    def has_none(self, case: Case) -> bool:
        """Is the right answer that there is none?"""
        return not case.raises and (case.expected is None or self.answer.says_none(case.expected))

    def is_cured_by_a_border(self) -> bool:
        return self.is_cured_by(with_a_border)

    def is_cured_by_being_square(self) -> bool:
        return self.is_cured_by(made_square)

    @property
    def rule(self) -> str:
        return self.failures[0].case.rule

    @property
    def all_failures(self) -> list[Run]:
        return [run for run in self.runs if run.fault]


class Mistake(NamedTuple):
    """The first that `fits` is named. It must explain every failure of the rule."""

    id: str
    title: str
    hint: str
    fits: Callable[[Evidence], object]
    role: Role = "answer"
    earns_credit: bool = True
    # From a case's maze, those that `fits` may `ask` about. A kit carries their answers.
    asks: Callable[[Maze], Sequence[Maze]] | None = None

    def explains(self, evidence: Evidence, run: Run) -> bool:
        """Would this one failure be enough to name it?"""
        return bool(self.fits(replace(evidence, failures=[run])))
