"""The kinds of problem, by the names that an assignment uses for them."""

from collections.abc import Callable, Sequence

from grader.mazes.custom import OwnFieldFunction, OwnMazeFunction
from grader.mazes.grid_program import GridProgram
from grader.mazes.kind import Kind
from grader.mazes.lengths import Detour, Distance
from grader.mazes.route import Route
from grader.mazes.walk import Walk

# Each is given the names of the function's points, which only an instructor's own may choose.
KINDS: dict[str, Callable[[Sequence[str]], Kind]] = {
    "route": lambda _: Route(),
    "distance": lambda _: Distance(),
    "detour": lambda _: Detour(),
    "walk": lambda _: Walk(),
    "grid-program": lambda _: GridProgram(),
    "maze": OwnMazeFunction,
    "field": lambda _: OwnFieldFunction(),
}
