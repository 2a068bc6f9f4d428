"""The grid program: a walk from corner to corner, on standard input and output."""

from dataclasses import replace
from random import Random

import field
from walk_mistakes import MISTAKES

from grader import Maze, Problem, answers, given, mazes


def _squared(maze: Maze, random: Random) -> Maze:
    inside = min(maze.width, maze.height) - 1
    rows = [row[:inside] + "#" for row in maze.rows[:inside]]
    return replace(maze, rows=(*rows, "#" * (inside + 1)))


grid_program = Problem(
    None,
    given={"grid": given.Stdin({"#": 1, ".": 0}, layout="{width}\n{maze}\n", sep=" ", points="")},
    answer=answers.Printed(
        answers.Number(if_none=-1, along="SE", shortest=True), if_none="No solution"
    ),
    mazes=(mazes.carved((5, 9), loops=4) | mazes.scattered((4, 10), walls=(0.15, 0.35)))
    .map(_squared)
    .where(
        lambda maze: 4 <= maze.width == maze.height <= 10, "the grid is a square from 4×4 to 10×10"
    )
    .walled()
    .place("S", at=(1, 1))
    .place("E", at=(-2, -2))
    .where(
        Maze.is_fair_to_backtracking,
        "it is too open to be fair to exhaustive recursion; add obstacles",
    ),
    rule=("shortest", "Prints the fewest steps from corner to corner"),
    budget=lambda maze: field.budget(maze) + 500_000,
    solver=field.fewest_steps,
    mistakes=["off-by-one", "extra-output", *MISTAKES],
)


@grid_program.rule("unreachable", 'Prints "No solution" where there is no route')
def _is_sealed(expected: int) -> bool:
    return expected == -1
