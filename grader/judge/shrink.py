"""Making a failing maze smaller while it still fails in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grader.judge.runner import is_costly
from grader.mazes.kind import Case, Kind, Run, Unfit
from grader.mazes.puzzle import Puzzle
from grader.sandbox.observation import Died, OverBudget

SMALL_ENOUGH = 35  # squares
_STARTS = 4
# Work is counted, not timed, so that the same maze comes out on any machine. The unit is roughly
# what it takes to check one square.
_WORK, _STEPS_PER_UNIT = 400_000, 10
_PER_CALL, _PER_HEAVY, _PER_DEATH = 150, 1000, 10_000

Attempt = Callable[[Case], tuple[Run, bool]]  # the run, and whether it fails as wanted


def smallest(failures: Sequence[Run], kind: Kind, attempt: Attempt) -> Run:
    """Shrink the first failure, and the next few if it stays large."""
    shrinker = _Shrinker(kind, attempt)
    best = failures[0]
    for start in failures[:_STARTS]:
        if _is_worth_shrinking(start, kind) and start.case.hidden <= failures[0].case.hidden:
            best = min(best, shrinker.shrink(start), key=lambda run: run.case.puzzle.size)
        if best.case.puzzle.area <= SMALL_ENOUGH:
            break
    return best


def _is_worth_shrinking(run: Run, kind: Kind) -> bool:
    overran = isinstance(run.seen.outcome, OverBudget)
    is_fine = overran and (run.case.heavy or run.case.puzzle.area <= SMALL_ENOUGH)
    return kind.has_oracle and not is_costly(run) and not is_fine


def _walled_in(puzzle: Puzzle) -> tuple[int, ...]:
    return puzzle.area, len(puzzle.free)


class _Shrinker:
    def __init__(self, kind: Kind, attempt: Attempt) -> None:
        self._kind, self._attempt, self._work = kind, attempt, _WORK
        self._tried: set[Puzzle] = set()

    def shrink(self, run: Run) -> Run:
        while True:
            area = run.case.puzzle.area
            run = self._descend(run, lambda puzzle: puzzle.size)
            if run.case.puzzle.area <= SMALL_ENOUGH:
                return run
            # Filling in what the fault does not need lets whole rows go.
            run = self._descend(run, _walled_in)
            if run.case.puzzle.area == area:
                return run

    def _descend(self, run: Run, measure: Callable[[Puzzle], tuple[int, ...]]) -> Run:
        while True:
            size = measure(run.case.puzzle)
            options = (p for p in run.case.puzzle.simpler() if self._work > 0 and measure(p) < size)
            if not (better := next(filter(None, (self._try(p, run.case) for p in options)), None)):
                return run
            run = better

    def _try(self, puzzle: Puzzle, old: Case) -> Run | None:
        self._work -= 10
        if puzzle in self._tried:
            return None
        self._tried.add(puzzle)
        self._work -= puzzle.area
        try:
            case = replace(self._kind.case(puzzle), hidden=old.hidden)
        except Unfit:
            return None
        if case.rule != old.rule or case.heavy > old.heavy or case.is_telling < old.is_telling:
            return None
        run, fails = self._attempt(case)
        self._work -= _PER_CALL + _PER_HEAVY * case.heavy + run.seen.steps // _STEPS_PER_UNIT
        self._work -= _WORK * is_costly(run) + _PER_DEATH * isinstance(run.seen.outcome, Died)
        return run if fails else None
