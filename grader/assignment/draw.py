"""Drawing random cases with Hypothesis.

Hypothesis takes hints from constants in whatever code is imported, and writes into the current
folder. So it runs in a process of its own, which always imports the same things.
"""

import contextlib
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from random import Random

from grader.assignment.model import Problem
from grader.content import PACKAGE
from grader.errors import GraderBroke
from grader.mazes.kind import Case, Unfit
from grader.mazes.puzzle import Puzzle
from grader.mazes.recipe import Recipe
from grader.records import from_data, to_json

_TRIES = 20  # mazes made for one draw, until one is fair
_BOOT = "import sys; sys.path[0] = sys.argv[1]; from grader.assignment.draw import serve; serve()"


@dataclass(frozen=True)
class Order:
    problem: Problem  # with the cases that it has already
    recipes: tuple[Recipe, ...]
    seed: str


def draw(orders: list[Order]) -> list[tuple[tuple[Case, ...], ...]]:
    """New cases for each recipe: as many as it asks for, if that many fair ones turn up."""
    if not any(order.recipes for order in orders):
        return [() for _ in orders]
    try:
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                [sys.executable, "-c", _BOOT, str(PACKAGE.parent)],
                input=to_json(orders).encode(),
                capture_output=True,
                cwd=folder,
            )
    except OSError as error:
        raise GraderBroke(f"the cases could not be drawn: {error}") from error
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise GraderBroke(f"the cases could not be drawn: {cause}")
    return [from_data(tuple[tuple[Case, ...], ...], cases) for cases in json.loads(done.stdout)]


def serve() -> None:
    print(to_json([_fill(from_data(Order, order)) for order in json.load(sys.stdin)]))


class _Enough(BaseException):
    pass


def _fill(order: Order) -> list[list[Case]]:
    taken = {case.puzzle for case in order.problem.cases}
    return [
        _new_cases(order.problem, recipe, f"{order.seed} {number}", taken)
        for number, recipe in enumerate(order.recipes)
    ]


def _new_cases(problem: Problem, recipe: Recipe, seed: str, taken: set[Puzzle]) -> list[Case]:
    import hypothesis
    from hypothesis import strategies

    kind = problem.kind
    sides = strategies.sampled_from(range(recipe.size[0], recipe.size[1] + 1))
    found: list[Case] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=10 * recipe.count + 100,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(sides, sides, strategies.integers(0, 2**32))
    def one(width: int, height: int, salt: int) -> None:
        if len(found) >= recipe.count:
            raise _Enough
        # Hypothesis favours 0 and other round numbers, which must not mean the same maze.
        random = Random(f"{seed} {width} {height} {salt}")
        for _ in range(_TRIES):
            rows = recipe.maze(width, height, random)
            with contextlib.suppress(Unfit):
                if "".join(rows).count(".") >= 2:
                    case = kind.case(kind.place(rows, random))
                    if case.rule in problem.rules and case.puzzle not in taken:
                        taken.add(case.puzzle)
                        return found.append(case)

    with contextlib.suppress(_Enough):
        one()
    return found
