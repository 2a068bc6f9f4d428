from grader import Problem, answers, given, mazes

ground = mazes.scattered((1, 100), walls=(0.05, 0.35)) | mazes.carved((5, 100), loops=12, blocks=1)

problem = Problem(
    "shortest_path(grid, start, goal)",
    given={
        "grid": given.Grid({"#": 1, ".": 0}),
        "start": given.Point("S"),
        "goal": given.Point("E"),
    },
    answer=answers.Path("S", "E", shortest=True, if_none=None),
    mazes=ground.place("S", "E", apart=False),
    rule=("shortest", "Returns a shortest path"),
    # Speed is no rule. So a plain, slow search may run out of time on a large grid, though it may
    # not be wrong there, and on the rest it has ample steps.
    large=lambda maze: maze.area > 900,
    budget=lambda maze: 300_000 + 5000 * min(maze.area, 900),
)


@problem.rule("no-path", "Returns None where there is no path")
def is_sealed(expected):
    return expected is None
