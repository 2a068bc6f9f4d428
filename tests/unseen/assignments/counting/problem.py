from grader import Maze, Problem, Wrong, answers, given, mazes

def blocked(maze):
    return {(y + 1, x + 1) for x, y in maze.find("#")}

problem = Problem(
    "count_paths(n, m, blocked)",
    given={"n": given.Value("height"), "m": given.Value("width"), "blocked": given.Value(blocked)},
    answer=answers.Number(),
    mazes=mazes.scattered((1, 50), walls=(0, 0.15)),
)
