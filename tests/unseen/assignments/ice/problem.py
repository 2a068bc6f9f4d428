from grader import Maze, Problem, Wrong, answers, given, mazes

def slide(maze, square, d):
    x, y = square
    while maze[x + d[0], y + d[1]] != "#":
        x, y = x + d[0], y + d[1]
        if maze[x, y] == "_" or (x, y) in (maze.points["S"], maze.points["G"]):
            break
    return x, y

problem = Problem(
    None,
    given={"stdin": given.Stdin({"#": "O"}, layout="{height} {width}\n{maze}\n")},
    answer=answers.Printed(answers.Moves("S", "G", names="URDL", shortest=True, step=slide), if_none="IMPOSSIBLE"),
    mazes=mazes.scattered((2, 15), walls=(0.1, 0.25)).place("S", "G").sprinkle("_", 0.08),
)
