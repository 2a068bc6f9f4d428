"""Telling code that varies its answer without looking for a route from a search with a fault."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from grader.cases import Run
from grader.sandbox.observation import Returned

_FEWEST_TWINS, _FEWEST_PAIRS = 4, 30
_RIGHT_BY_CHANCE, _ALIKE_BY_CHANCE = 0.15, 0.1


def is_no_search(runs: Sequence[Run]) -> bool:
    answered = [r for r in runs if r.case.is_nontrivial and isinstance(r.seen.outcome, Returned)]
    return _ignores_where_walls_are(answered) or _is_unrelated_to_the_answer(answered)


def _ignores_where_walls_are(runs: list[Run]) -> bool:
    """Twins have the same size, points and tiles, laid out so that their answers differ."""
    alike = defaultdict(list)
    for run in runs:
        maze = run.case.maze
        tiles = frozenset(Counter("".join(maze.rows)).items())
        alike[
            maze.width, maze.path, repr(maze.values), tiles, frozenset(maze.points.items())
        ].append(run)
    twins = [them for them in alike.values() if len({repr(r.case.expected) for r in them}) > 1]
    return len(twins) >= _FEWEST_TWINS and all(
        len({repr(run.seen.outcome) for run in them}) == 1 and any(run.fault for run in them)
        for them in twins
    )


def _is_unrelated_to_the_answer(runs: list[Run]) -> bool:
    """Even a search that is always wrong tends to agree with itself where the right answers do."""
    if sum(not run.fault for run in runs) >= _RIGHT_BY_CHANCE * len(runs):
        return False
    expected, got = [repr(r.case.expected) for r in runs], [repr(r.seen.outcome) for r in runs]
    same_answer, both = _pairs(expected), _pairs(zip(expected, got, strict=True))
    others = _pairs([0] * len(runs)) - same_answer
    if min(same_answer, others) < _FEWEST_PAIRS:
        return False
    return both / same_answer - (_pairs(got) - both) / others < _ALIKE_BY_CHANCE


def _pairs(values: Iterable[Hashable]) -> int:
    return sum(count * (count - 1) // 2 for count in Counter(values).values())
