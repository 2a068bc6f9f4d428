from grader import Problem, answers, given, mazes

problem = Problem(
    "regions(rows)",
    given={"rows": given.Strings()},
    answer=answers.AnyOrder(),
    mazes=mazes.scattered((1, 25), walls=(0.45, 0.85)),
    rule=("sizes", "Returns the size of each region"),
)
