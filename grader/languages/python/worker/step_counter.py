"""Counting loop turns and calls, which come out the same on every machine."""

import ast
import sys
from collections.abc import Callable, Container, Iterator
from itertools import chain, repeat
from operator import length_hint
from types import FrameType
from typing import Any, NoReturn

from grader.sandbox import limits

# An endless iterator of True. A step is `True in __step__`, which is quicker than a call.
STEP = "__step__"
_LOOPS = ast.For, ast.AsyncFor, ast.While
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_KINDS: list[Any] = [kind for kind in vars(ast).values() if type(kind) is type]
_BRANCHES = {kind for kind in _KINDS if getattr(kind, "_fields", ())} - {ast.Name, ast.Constant}


class Stopped(BaseException):
    """Unwinds student code. Catching it changes nothing, since the meter remembers."""


def count_steps_in(tree: ast.AST) -> None:
    """Make every loop turn and every call in the tree take one step."""
    for node in _branches(tree):
        if isinstance(node, _LOOPS + _FUNCTIONS):
            after_docstring = isinstance(node, _FUNCTIONS) and ast.get_docstring(node, False)
            node.body.insert(bool(after_docstring), ast.Expr(_step(node), **_place(node)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step(node.target))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_step(node), node.body], **_place(node))


def _branches(tree: ast.AST) -> list[ast.AST]:
    """Like `ast.walk`, which takes longer than compiling does."""
    nodes = [tree]
    for node in nodes:
        for field in node._fields:
            held: Any = getattr(node, field, None)
            for child in held if type(held) is list else (held,):
                if type(child) in _BRANCHES:
                    nodes.append(child)
    return nodes


def _place(node: ast.expr | ast.stmt) -> dict[str, Any]:
    line, column = node.lineno, node.col_offset
    return {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}


def _step(node: ast.expr | ast.stmt) -> ast.Compare:
    place = _place(node)
    steps = ast.Name(STEP, ast.Load(), **place)
    return ast.Compare(ast.Constant(True, **place), [ast.In()], [steps], **place)


class Meter:
    """The budget of the call that is running."""

    def __init__(
        self, student_builtins: dict[str, Any], files: dict[str, str], heartbeat: Callable[[], None]
    ) -> None:
        self._builtins, self._heartbeat = student_builtins, heartbeat
        self.files = files  # the student's own, from the name on the code to the name shown
        self._stretches = iter(self._next_stretch, None)
        self._stops: Iterator[bool] = iter(lambda: self._stop("steps"), None)
        self.start(0)

    def start(self, steps: int, measure_depth: bool = False, barred: Container[str] = ()) -> None:
        """Entering a `barred` function stops it."""
        self._budget, self._granted = steps, min(steps, limits.STRETCH_STEPS)
        self._left = repeat(True, self._granted)
        self.overrun: tuple[str, list[tuple[str, int, str]]] | None = None
        self.depth, self.was_barred = 0, False
        # This runs in C, and reaches Python only when a stretch or the budget is spent.
        turns: Iterator[bool] = chain(self._left, chain.from_iterable(self._stretches), self._stops)
        if measure_depth:
            turns = self._with_depth(turns)
        self._builtins[STEP] = self._barring(barred, turns) if barred else turns

    @property
    def steps(self) -> int:
        return self._granted - length_hint(self._left)

    def stack(self) -> list[tuple[str, int, str]]:
        """The student's frames, outermost first."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if name := self.files.get(frame.f_code.co_filename):
                frames.append((name, frame.f_lineno or 0, frame.f_code.co_name))
            frame = frame.f_back
        return frames[::-1]

    def _next_stretch(self) -> Iterator[bool]:
        if not (steps := min(self._budget - self._granted, limits.STRETCH_STEPS)):
            return self._stops
        self._heartbeat()
        self._left, self._granted = repeat(True, steps), self._granted + steps
        return self._left

    def _stop(self, resource: str) -> NoReturn:
        self.overrun = self.overrun or (resource, self.stack())
        raise Stopped

    def _barring(self, functions: Container[str], turns: Iterator[bool]) -> Iterator[bool]:
        def step_unless_barred() -> bool:
            if sys._getframe(1).f_code.co_name in functions:
                self.was_barred = True
                raise Stopped
            return next(turns)

        return iter(step_unless_barred, None)

    def _with_depth(self, turns: Iterator[bool]) -> Iterator[bool]:
        def step_and_measure() -> bool:
            self.depth = max(self.depth, len(self.stack()))
            return next(turns)

        return iter(step_and_measure, None)
