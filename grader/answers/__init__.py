"""What counts as a right answer, how it is read, and how it is drawn."""

from grader.answers.base import Answer, Several
from grader.answers.grids import MarkedGrid, NewMaze
from grader.answers.paths import Moves, Path
from grader.answers.printed import Printed
from grader.answers.values import AnyOrder, Checked, Equal, Number

__all__ = [
    "Answer",
    "AnyOrder",
    "Checked",
    "Equal",
    "MarkedGrid",
    "Moves",
    "NewMaze",
    "Number",
    "Path",
    "Printed",
    "Several",
]
