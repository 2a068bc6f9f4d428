from grader import Problem, answers, given, mazes

problem = Problem(
    "Hunter(rows).reachable_coins()",
    given={"rows": given.Strings()},
    answer=answers.Number(),
    mazes=mazes.scattered((1, 10), walls=(0.1, 0.45)).place("S").sprinkle("$", 0.2),
    rule=("counts", "Counts the coins when all can be reached"),
)


@problem.rule(
    "walled-off",
    "Leaves out coins that are walled off",
    hint="Put your finger on S. Can it get to every coin that you counted?",
)
def has_coin_out_of_reach(maze, expected):
    return expected < len(maze.find("$"))


@problem.mistake("counts-every-coin", "Counts every coin on the map", "Does your count depend on where S is?")
def counts_every_coin(maze, got):
    return got == len(maze.find("$"))
