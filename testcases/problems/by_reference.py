"""An instructor's own function on the course's mazes or on a field, compared with the reference."""

import course
import field

from grader import Problem, answers, given

_CORRECT = "correct", "Returns the right answer"


def on_maze(*points: str) -> Problem:
    if not set(points) <= {*"pqx"}:
        raise ValueError("the arguments of kind `maze` are p, q and x")
    return Problem(
        f"{{name}}({', '.join(['M', *points])})",
        given=course.arguments("".join(points)),
        answer=answers.Equal(),
        mazes=course.family("".join(points), on_walls=True),
        rule=_CORRECT,
        budget=lambda maze: 3 * course.budget(maze),
        mistakes=course.MISTAKES,
        **course.FUNCTIONS,
    )


on_field = Problem(
    "{name}(rows)",
    given={"rows": given.Strings()},
    answer=answers.Equal(),
    mazes=field.family(),
    rule=_CORRECT,
    large=field.is_too_open,
    budget=field.budget,
    **course.LIBRARY,
)
