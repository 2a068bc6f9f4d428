import math
from grader import Maze, Problem, Wrong, answers, given, mazes

def steps(maze, square):
    x, y = square
    return [(x+a, y+b) for a in (-1, 0, 1) for b in (-1, 0, 1)
            if (a or b) and "#" not in (maze[x+a, y+b], maze[x+a, y], maze[x, y+b])]

def length(maze, path):
    return sum(math.dist(p, q) for p, q in zip(path, path[1:]))

problem = Problem(
    "plan(grid, start, goal)",
    given={"grid": given.Grid({"#": 1, ".": 0}), "start": given.Point("S", order="xy"), "goal": given.Point("E", order="xy")},
    answer=answers.Several(
        answers.Number(if_none=math.inf, tolerance=1e-6),
        answers.Path("S", "E", cost=length, directions=steps, if_none=[], order="xy")),
    mazes=mazes.scattered((1, 20), walls=(0.05, 0.3)).place("S", "E", apart=False),
)
