from grader import Problem, answers, given, mazes

ground = mazes.scattered((1, 14), walls=(0.15, 0.4)) | mazes.carved((5, 21), loops=3)

problem = Problem(
    "escape(rows)",
    given={"rows": given.Strings()},
    answer=answers.Number(if_none=-1, shortest=True),
    mazes=ground.place("S", "E").sprinkle("abAB", counts=[0, 1, 1, 1, 2]),
    rule=("shortest", "Returns the fewest steps from S to E"),
)


@problem.rule("unreachable", "Returns -1 where there is no way out")
def is_sealed(expected):
    return expected == -1
