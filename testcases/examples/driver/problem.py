from grader import Problem, answers, given, mazes

ground = mazes.scattered((1, 20), walls=(0.05, 0.38)) | mazes.carved((5, 19), loops=10, blocks=1)

# The drivers read the maze from standard input, and what they report is read as printed text.
problem = Problem(
    None,
    given={"maze": given.Stdin()},
    answer=answers.Printed(answers.Number(if_none=-1, along="SE", shortest=True)),
    mazes=ground.place("S", "E"),
    rule=("shortest", "Returns the fewest steps from S to E"),
    budget=lambda maze: 200_000 + 25_000 * maze.area,
)


@problem.rule("unreachable", "Returns -1 where there is no route")
def is_sealed(expected):
    return expected == -1
