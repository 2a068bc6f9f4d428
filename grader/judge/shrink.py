"""Making a failing maze smaller while it still fails in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.judge.runner import is_costly
from grader.mazes.kind import Case, Run, Unfit
from grader.mazes.puzzle import Puzzle
from grader.sandbox.observation import Died, OverBudget

SMALL_ENOUGH = 35  # squares
_STARTS = 4
# Work is counted, not timed, so that the same maze comes out on any machine. The unit is roughly
# what it takes to check one square.
_WORK, _STEPS_PER_UNIT = 500_000, 10
_PER_CALL, _PER_HEAVY, _PER_DEATH = 150, 1000, 10_000

Oracle = Callable[[Puzzle], Case]  # raises Unfit
Attempt = Callable[[Case], tuple[Run, bool]]  # the run, and whether it fails as wanted


def smallest(failures: Sequence[Run], oracle: Oracle | None, attempt: Attempt) -> Run:
    """Shrink the first failure, and the next few if it stays large."""
    if not oracle:
        return failures[0]
    shrinker = _Shrinker(oracle, attempt)
    best = failures[0]
    for start in failures[:_STARTS]:
        if _is_worth_shrinking(start) and start.case.hidden <= failures[0].case.hidden:
            best = min(best, shrinker.shrink(start), key=lambda run: run.case.puzzle.size)
        if best.case.puzzle.area <= SMALL_ENOUGH:
            break
    return best


def _is_worth_shrinking(run: Run) -> bool:
    overran = isinstance(run.seen.outcome, OverBudget)
    is_fine = overran and (run.case.heavy or run.case.puzzle.area <= SMALL_ENOUGH)
    return not is_costly(run) and not is_fine


def _walled_in(puzzle: Puzzle) -> tuple[int, ...]:
    return puzzle.area, "".join(puzzle.rows).count(".")


class _Shrinker:
    def __init__(self, oracle: Oracle, attempt: Attempt) -> None:
        self._oracle, self._attempt, self._work = oracle, attempt, _WORK
        self._tried: set[Puzzle] = set()

    def shrink(self, run: Run) -> Run:
        while True:
            area = run.case.puzzle.area
            if area > SMALL_ENOUGH:  # filling in what the fault does not need lets whole rows go
                run = self._descend(run, _walled_in)
            run = self._descend(run, lambda puzzle: puzzle.size)
            if run.case.puzzle.area == area or run.case.puzzle.area <= SMALL_ENOUGH:
                return run

    def _descend(self, run: Run, measure: Callable[[Puzzle], tuple[int, ...]]) -> Run:
        """After an edit that works, go on from there: the ones before it have just failed."""
        resume = 0
        while self._work > 0:
            puzzle = run.case.puzzle
            self._work -= 10 * puzzle.area
            edits, size = list(enumerate(puzzle.simpler())), measure(puzzle)
            for number, edited in edits[resume:] + edits[:resume]:
                if measure(edited) < size and (better := self._try(edited, run.case)):
                    run, resume = better, number if edited.area == puzzle.area else 0
                    break
            else:
                break
        return run

    def _try(self, puzzle: Puzzle, old: Case) -> Run | None:
        if self._work <= 0 or puzzle in self._tried:
            return None
        self._tried.add(puzzle)
        self._work -= 3 * puzzle.area
        try:
            case = replace(self._oracle(puzzle), hidden=old.hidden)
        except Unfit:
            return None
        is_worse = (case.heavy and not old.heavy) or (old.is_telling and not case.is_telling)
        if case.rule != old.rule or is_worse:
            return None
        run, fails = self._attempt(case)
        self._work -= _PER_CALL + _PER_HEAVY * case.heavy + run.seen.steps // _STEPS_PER_UNIT
        if isinstance(case.expected, list):  # `square in path` takes time, but no steps
            self._work -= len(case.expected) ** 2 // 4
        self._work -= _WORK * is_costly(run) + _PER_DEATH * isinstance(run.seen.outcome, Died)
        return run if fails else None
