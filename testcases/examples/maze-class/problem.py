from grader import Problem, answers, given, mazes

ground = mazes.scattered((1, 12), walls=(0.1, 0.4)) | mazes.carved((5, 21), loops=4, blocks=1)

problem = Problem(
    "Maze(filename).solve()",
    given={"filename": given.File({".": " "})},
    answer=answers.Path("A", "B", if_none=ValueError),
    # Any method will do, so no maze is too open for trying every route.
    mazes=ground.place("A", "B").where(lambda maze: maze.is_fair_to_backtracking()),
    rule=("finds-path", "Finds a path from A to B"),
)


@problem.rule("no-path", "Raises ValueError where there is no path")
def is_sealed(expected):
    return expected is None
