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
from grader.mazes.recipe import Recipe
from grader.records import from_data, to_json

_TRIES = 20  # mazes made for one draw, until one is fair
_BOOT = "import sys; sys.path[0] = sys.argv[1]; from grader.assignment.draw import serve; serve()"


@dataclass(frozen=True)
class Order:
    problem: Problem
    recipe: Recipe
    seed: str


def draw(orders: list[Order]) -> list[tuple[Case, ...]]:
    """The cases for each order: as many as it asks for, if that many fair ones turn up."""
    if not orders:
        return []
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
    return [from_data(tuple[Case, ...], cases) for cases in json.loads(done.stdout)]


def serve() -> None:
    print(to_json([_fill(from_data(Order, order)) for order in json.load(sys.stdin)]))


class _Enough(BaseException):
    pass


def _fill(order: Order) -> list[Case]:
    import hypothesis
    from hypothesis import strategies

    kind, recipe = order.problem.kind, order.recipe
    sides = strategies.sampled_from(range(recipe.size[0], recipe.size[1] + 1))
    found: dict[object, Case] = {}

    @hypothesis.seed(order.seed)
    @hypothesis.settings(
        max_examples=2 * recipe.count + 20,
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
        random = Random(f"{order.seed} {width} {height} {salt}")
        for _ in range(_TRIES):
            rows = recipe.maze(width, height, random)
            with contextlib.suppress(Unfit):
                if "".join(rows).count(".") >= 2:
                    case = kind.case(kind.place(rows, random))
                    found[case.puzzle] = case
                    return

    with contextlib.suppress(_Enough):
        one()
    return list(found.values())
