"""The points of an assignment, where one file may change what another stated."""

from collections.abc import Iterable, Mapping

from grader.assignment.model import Problem
from grader.assignment.schema import ProblemEntry
from grader.mazes.mistakes import mistakes_of
from grader.results import exact
from grader.yamlfile import Place, unknown

Points = dict[str, float]


def rule_points(old: Points, entry: ProblemEntry, known: Iterable[str], place: Place) -> Points:
    rules = _merged(old, entry.rules, "rule", list(known), place.at("rules"))
    check_total(entry.points, [rules], place)
    return rules


def part_marks(old: Problem, rules: Points, entry: ProblemEntry, place: Place) -> Points:
    """Inherited ones keep their share of the first rule, whose points may have changed."""
    first = next(iter(rules))
    scale = rules[first] / (old.rules.get(first) or 1)
    inherited = {mistake: round(points * scale, 6) for mistake, points in old.credit.items()}
    mistakes = [mistake.id for mistake in mistakes_of(old.kind)]
    credit = _merged(inherited, entry.credit, "mistake", mistakes, place.at("credit"))
    for mistake, points in credit.items():
        if points > max(rules.values()):
            raise place.at("credit", mistake).error("this is more than any rule is worth")
    return credit


def check_total(stated: float | None, tables: Iterable[Points], place: Place) -> None:
    total = sum(exact(points) for rules in tables for points in rules.values())
    if stated is not None and total != exact(stated):
        cause = f"the points do not add up: this says {stated:.10g}, the rules {float(total):.10g}"
        raise place.at("points").error(cause)


def _merged(
    old: Points, new: Mapping[str, float | None], what: str, known: list[str], place: Place
) -> Points:
    for name in new:
        if name not in known:
            raise place.at(name).error(unknown(what, name, known))
    both = {**old, **new}
    return {name: points for name in known if (points := both.get(name)) is not None}
