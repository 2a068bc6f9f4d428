"""Each problem's rubric: the assignment's items, and those that markers have added."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from grader.assignment.model import Assignment
from grader.classroom.mark_entries import WHOLE_CLASS, in_force
from grader.immutable import immutable
from grader.results import ByHand, RubricItem, exact, points

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry


@immutable
class Rubric:
    most: float
    start: float  # the score with nothing ticked
    items: dict[str, RubricItem]
    disputed: frozenset[str]  # the added items to which markers gave different points

    def score(self, start: float, ticked: Iterable[str]) -> float:
        total = exact(start) + sum(exact(self.items[id].points) for id in set(ticked))
        return points(max(Fraction(0), min(total, exact(self.most))))


def rubrics_of(
    assignment: Assignment, entries: Mapping[str, Mapping[str, Entry]]
) -> dict[str, Rubric]:
    """`entries` are everyone's. A deleted item still counts, for whoever ticked it meanwhile."""
    items = {key: entry for key, entry in entries.get(WHOLE_CLASS, {}).items() if entry.item}
    added = list(in_force(items).values())
    return {name: _rubric(name, given, added) for name, given in assignment.by_hand.items()}


def _rubric(problem: str, given: ByHand, added: list[Entry]) -> Rubric:
    items, disputed = dict(given.rubric), set()
    for it in (entry.item for entry in added if entry.item):
        if it.problem == problem and it.id not in given.rubric:
            item = RubricItem(points(exact(it.points)), it.text)
            if items.setdefault(it.id, item).points != item.points:
                disputed.add(it.id)
    return Rubric(given.points, given.start, items, frozenset(disputed))
