"""Drawing random mazes with Hypothesis.

Hypothesis writes into the current folder, so it runs in a process of its own.
"""

import contextlib
import json
import subprocess
import sys
import tempfile
from random import Random

from grader.assignment.exercise import Exercise
from grader.content import PACKAGE
from grader.errors import BadInput, GraderBroke
from grader.immutable import immutable
from grader.mazes import Mazes
from grader.mazes.maze import InvalidMaze, Maze
from grader.mazes.recipe import Recipe
from grader.problem.loader import blaming_the_file
from grader.serialise import from_data, to_json

_TRIES = 20  # mazes made for one draw, until one is valid
_FRUITLESS = 150  # draws in a row, after which there are taken to be no more mazes
_BAD_INPUT = 2
_BOOT = (
    "import sys; sys.path[0] = sys.argv[1]; "
    "from grader.assignment.random_cases import serve; serve()"
)


@immutable
class Batch:
    recipes: tuple[Recipe, ...]  # each maze is made by one of these
    count: int
    hidden: bool = False
    is_exact: bool = True  # it is an error if there are fewer mazes than this
    has_largest: bool = False  # the first maze is of the largest size


@immutable
class CaseRequest:
    exercise: Exercise  # with the cases that it has already
    batches: tuple[Batch, ...]
    seed: str


@immutable
class Drawn:
    mazes: tuple[Maze, ...]
    why_not_more: str = ""


def draw(requests: list[CaseRequest]) -> list[tuple[Drawn, ...]]:
    """New mazes for each batch: as many as it asks for, if that many valid ones turn up."""
    if not any(request.batches for request in requests):
        return [() for _ in requests]
    try:
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                [sys.executable, "-c", _BOOT, str(PACKAGE.parent)],
                input=to_json(requests).encode(),
                capture_output=True,
                cwd=folder,
            )
    except OSError as error:
        raise GraderBroke(f"the cases could not be drawn: {error}") from error
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        if done.returncode == _BAD_INPUT:
            raise BadInput(cause)
        raise GraderBroke(f"the cases could not be drawn: {cause}")
    return [from_data(tuple[Drawn, ...], drawn) for drawn in json.loads(done.stdout)]


def serve() -> None:
    try:
        with contextlib.redirect_stdout(sys.stderr):  # a problem file may print
            drawn = [_fill(from_data(CaseRequest, data)) for data in json.load(sys.stdin)]
    except BadInput as error:
        print("\n" + " ".join(str(error).split("\n")), file=sys.stderr)
        sys.exit(_BAD_INPUT)
    print(to_json(drawn))


def _fill(request: CaseRequest) -> list[Drawn]:
    exercise = request.exercise
    taken = {case.maze for case in exercise.cases}
    with blaming_the_file(exercise.path, exercise.problem.place):
        return [
            _new_mazes(exercise.problem.mazes, batch, f"{request.seed} {number}", taken)
            for number, batch in enumerate(request.batches)
        ]


class _Enough(BaseException):
    pass


def _new_mazes(family: Mazes, batch: Batch, seed: str, taken: set[Maze]) -> Drawn:
    import hypothesis
    from hypothesis import strategies
    from hypothesis.internal.conjecture import providers

    # It would mix in numbers from any source outside site-packages, so that the mazes would depend
    # on how the grader was installed. It has no setting for this.
    vars(providers)["is_local_module_file"] = lambda _: False
    least, most = min(r.size[0] for r in batch.recipes), max(r.size[1] for r in batch.recipes)
    sides = strategies.sampled_from(range(least, most + 1))
    found: list[Maze] = []
    fruitless, why_not = 0, "there are no more"

    def one(width: int, height: int, salt: int) -> None:
        nonlocal fruitless, why_not
        if len(found) >= batch.count or (fruitless := fruitless + 1) > _FRUITLESS:
            raise _Enough
        # Hypothesis favours 0 and other round numbers, which must not mean the same maze.
        random = Random(f"{seed} {width} {height} {salt}")
        recipe = random.choice(batch.recipes) if batch.recipes[1:] else batch.recipes[0]
        low, high = recipe.size
        width, height = (low + (side - low) % (high - low + 1) for side in (width, height))
        if batch.has_largest and not found and fruitless < 3:
            width = height = high
        for _ in range(_TRIES if width * height < 1000 else 3):
            try:
                maze = family.draw(recipe, width, height, random)
            except InvalidMaze as error:
                why_not = f"the last was passed over because {error}"
                continue
            if maze not in taken and len(maze.free) >= min(2, len(maze.points) + 1):
                taken.add(maze)
                fruitless = 0
                return found.append(maze)

    settings = hypothesis.settings(
        max_examples=10 * batch.count + _FRUITLESS,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    test = hypothesis.given(sides, sides, strategies.integers(0, 2**32))(one)
    with contextlib.suppress(_Enough):
        hypothesis.seed(seed)(settings(test))()
    return Drawn(tuple(found), why_not)
