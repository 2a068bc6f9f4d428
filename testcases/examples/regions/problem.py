from grader import Problem, answers, given, mazes

problem = Problem(
    "regions(rows)",
    given={"rows": given.Strings()},
    answer=answers.AnyOrder(),
    mazes=mazes.scattered((1, 30), walls=(0.45, 0.85)).where(
        lambda maze: len(maze.free) <= 400, "over 400 free squares could be too deep for recursion"
    ),
    rule=("sizes", "Returns the size of each region"),
)
