from grader import Problem, answers, given, mazes

problem = Problem(
    "hammer(grid, start, goal, k)",
    given={
        "grid": given.Grid({"#": 1, ".": 0}),
        "start": given.Point("S"),
        "goal": given.Point("E"),
        "k": given.Value("k"),
    },
    answer=answers.Number(if_none=-1, shortest=True),
    mazes=mazes.scattered((1, 10), walls=(0.3, 0.7)).place("S", "E", apart=False).value("k", range(3)),
    rule=("fewest", "Returns the fewest steps, breaking at most k walls"),
)


@problem.rule("no-route", "Returns -1 where k walls are not enough")
def has_no_route(expected):
    return expected == -1
