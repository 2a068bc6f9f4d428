from grader import Maze, Problem, Wrong, answers, given, mazes

def parse(text):
    *rows, last = text.rstrip().splitlines()
    if not last.startswith("Steps: "):
        raise ValueError("The last line should be Steps: N")
    return rows, int(last[7:])

problem = Problem(
    "print_solution(filename)",
    given={"filename": given.File({"#": "X", ".": " "})},
    answer=answers.Printed(answers.Several(answers.MarkedGrid("A", "B", mark="o", shortest=True), answers.Number()),
                           if_none="No solution.", parse=parse),
    mazes=mazes.carved((5, 21), loops=6, blocks=2).place("A", "B").walled(),
)
