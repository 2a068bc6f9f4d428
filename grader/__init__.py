"""An autograder for maze homework. These names are all that a problem file needs."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"
__all__ = ["Maze", "Problem", "Wrong", "answers", "given", "mazes", "mistakes"]

if TYPE_CHECKING:
    from grader import answers, given, mazes, mistakes
    from grader.cases import Wrong
    from grader.mazes.maze import Maze
    from grader.problem.definition import Problem
else:
    _HOMES = {"Maze": "mazes.maze", "Problem": "problem.definition", "Wrong": "cases"}

    def __getattr__(name: str) -> object:
        """On demand, because each worker imports this package and needs none of them."""
        if name not in __all__:
            raise AttributeError(f"module 'grader' has no attribute {name!r}")
        module = import_module(f"grader.{_HOMES.get(name, name)}")
        return getattr(module, name) if name in _HOMES else module
