from grader import Maze, Problem, answers, given, mazes

ground = mazes.scattered((1, 8), walls=(0.15, 0.45)) | mazes.carved((5, 21), loops=3, blocks=1)

problem = Problem(
    "mark(grid, row, column), grid",  # what it returns, and then what it left in the grid
    given={"grid": given.Grid(), "row": given.Row("S"), "column": given.Column("S")},
    answer=answers.Several(answers.Equal(bool), answers.MarkedGrid("S", "E", marks_start=True)),
    mazes=ground.place("S", "E").where(
        Maze.is_fair_to_backtracking, "it is too open to be fair to backtracking; add walls"
    ),
    rule=("marks-path", "Returns True, with one path marked"),
)


@problem.rule("no-path", "Returns False, with the grid as it was, where there is no path")
def is_sealed(expected):
    found, marks = expected
    return not (found or marks)
