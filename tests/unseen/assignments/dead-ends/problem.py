from grader import Problem, answers, given, mazes

problem = Problem(
    "dead_ends(rows)",
    given={"rows": given.Strings()},
    answer=answers.Equal(set[tuple[int, int]]),
    mazes=mazes.scattered((1, 10), walls=(0.2, 0.6)) | mazes.carved((5, 11), loops=2),
    rule=("finds-all", "Returns the free squares that have exactly one free neighbour"),
)


@problem.rule("none", "Returns an empty set where there is no dead end")
def has_none(expected):
    return not expected
