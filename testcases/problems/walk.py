"""shortestWalk: the fewest steps from S to E across a field drawn as text."""

import course
import field
from walk_mistakes import MISTAKES

from grader import Problem, answers, given

walk = Problem(
    "{name}(maze)",
    given={"maze": given.Strings()},
    answer=answers.Number(if_none=-1, along="SE", shortest=True),
    mazes=field.family(),
    rule=("shortest", "Returns the fewest steps from S to E"),
    large=field.is_too_open,
    budget=field.budget,
    solver=field.fewest_steps,
    mistakes=[course.POINT_IN_SET, "off-by-one", "number-as-text", *MISTAKES],
    **course.LIBRARY,
)


@walk.rule("unreachable", "Returns -1 where there is no route")
def _is_sealed(expected: int) -> bool:
    return expected == -1
