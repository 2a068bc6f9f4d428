from grader import Problem, answers, given, mazes

problem = Problem(
    "fewest_steps(rows)",
    given={"rows": given.Strings()},
    answer=answers.Number(if_none=None, shortest=True),
    mazes=mazes.scattered((1, 12), walls=(0.05, 0.25)).place("S", "E").sprinkle("^v<>", 0.3),
    rule=("fewest", "Returns the fewest steps, obeying the arrows"),
)


@problem.rule("no-route", "Returns None where there is no route")
def has_no_route(expected):
    return expected is None
