from grader import Problem, answers, given, mazes

problem = Problem(
    None,
    given={"maze": given.Stdin()},
    answer=answers.Printed(answers.Moves("S", "E", names="URDL"), if_none="stuck"),
    mazes=mazes.scattered((1, 12), walls=(0.15, 0.4)).place("S", "E"),
    rule=("arrives", "Prints moves that lead from S to E"),
)


@problem.rule("stuck", "Prints stuck where there is no route")
def has_no_route(expected):
    return expected is None
