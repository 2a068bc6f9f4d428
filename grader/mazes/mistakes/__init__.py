"""Naming a mistake. The first whose predicate explains every failure of a rule is named."""

from collections.abc import Sequence

from grader.mazes.custom import OwnFieldFunction, OwnMazeFunction
from grader.mazes.grid_program import GridProgram
from grader.mazes.kind import Kind
from grader.mazes.lengths import Detour, Distance
from grader.mazes.mistakes import common, lengths, route, walk
from grader.mazes.mistakes.evidence import Evidence, Mistake
from grader.mazes.route import Route
from grader.mazes.walk import Walk

_TABLES: dict[type[Kind], Sequence[Mistake]] = {
    Route: route.MISTAKES,
    Distance: lengths.MISTAKES,
    Detour: lengths.MISTAKES,
    Walk: walk.MISTAKES,
    GridProgram: walk.MISTAKES,
    OwnMazeFunction: (common.OFF_BY_ONE,),
    OwnFieldFunction: (common.OFF_BY_ONE,),
}


def mistakes_of(kind: Kind) -> Sequence[Mistake]:
    return (*common.MISTAKES, *_TABLES[type(kind)])


def diagnose(evidence: Evidence) -> Mistake | None:
    fitting = (
        m for m in mistakes_of(evidence.kind) if m.role == evidence.role and m.fits(evidence)
    )
    return next(fitting, None)
