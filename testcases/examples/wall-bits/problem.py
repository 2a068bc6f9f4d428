from grader import Problem, answers, given, mazes

problem = Problem(
    "steps(cells)",
    given={"cells": given.WallBits(north=1, east=2, south=4, west=8)},
    answer=answers.Number(if_none=-1, along="SE", shortest=True),
    mazes=(mazes.cells((1, 20), loops=12) | mazes.cells((1, 12), loops=6, blocks=4))
    .place("S", at=(1, 1), apart=False)
    .place("E", at=(-2, -2), apart=False),
    rule=("shortest", "Returns the fewest steps from corner to corner"),
)


@problem.rule("unreachable", "Returns -1 where there is no route")
def is_sealed(expected):
    return expected == -1
