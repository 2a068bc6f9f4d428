from grader import Maze, Problem, Wrong, answers, given, mazes

problem = Problem(
    "fewest_steps(text)",
    given={"text": given.Text({"S": "@", "E": "$"})},
    answer=answers.Number(if_none=-1, shortest=True),
    mazes=mazes.scattered((3, 15), walls=(0.2, 0.45)).place("S", "E").sprinkle("abc", counts=[0, 2]),
)
