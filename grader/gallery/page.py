"""One page that plays every generator and solver."""

from collections.abc import Iterable
from random import Random
from typing import Any

from grader.gallery.solvers import SOLVERS
from grader.mazes import grid
from grader.mazes.animation import Step
from grader.mazes.generators import GENERATORS
from grader.mazes.recipe import Recipe
from grader.report.pages import render

_WIDTH, _HEIGHT = 25, 17
_START, _END = (1, 1), (_WIDTH - 2, _HEIGHT - 2)


def gallery_page() -> str:
    solid = grid.draw(set(), _WIDTH, _HEIGHT)
    generators = [
        _show(name, it.title, it.how, solid, it.steps(_WIDTH, _HEIGHT, Random(name)), [])
        for name, it in GENERATORS.items()
    ]
    # One maze for all, with loops so that the routes differ.
    rows = Recipe("backtracker", (_HEIGHT, _WIDTH), loops=40).rows(_WIDTH, _HEIGHT, Random(5))
    free, ends = grid.free_squares(rows), [[*_START, "S"], [*_END, "E"]]
    solvers = [
        _show(name, it.title, it.how, rows, it.steps(free, _START, _END, Random(name)), ends)
        for name, it in SOLVERS.items()
    ]
    return render("gallery.html", generators=generators, solvers=solvers)


def _show(
    name: str, title: str, how: str, rows: Iterable[str], steps: Iterable[Step], labels: Any
) -> dict[str, Any]:
    script = {"rows": list(rows), "labels": labels, "steps": list(steps)}
    return {"name": name, "title": title, "how": how, "script": script}
