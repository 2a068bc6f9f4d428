from grader import Problem, answers, given, mazes

ground = mazes.scattered((1, 30), walls=(0, 0.3)) | mazes.carved((5, 21), loops=15, blocks=1)

problem = Problem(
    "cheapest(rows)",
    given={"rows": given.Strings()},
    answer=answers.Number(if_none=-1, shortest=True),
    mazes=ground.place("S", "E").sprinkle("123456789", share=1),
    rule=("cheapest", "Returns the least cost from S to E"),
)


@problem.rule("unreachable", "Returns -1 where there is no route")
def is_sealed(expected):
    return expected == -1
