"""Trying many small edits of a submission in one confined process.

Nothing here decides a mark. So for speed, even a whole program runs in this process.
"""

import ast
import contextlib
import sys
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from types import FrameType
from typing import Any

from grader.languages.python import statements
from grader.languages.python.worker import functions
from grader.languages.python.worker.step_counter import count_steps_in
from grader.sandbox.protocol import Call, Cause, Reply, Request, stops_the_batch
from grader.sandbox.worker.serve import Job

_VISITS = 2  # to one line, at which the types of the variables are noted
_UNCOMPILABLE = SyntaxError, ValueError, RecursionError, MemoryError, OverflowError
_NOT_RUN: Reply = {"died": Cause.NOT_COMPILED, "steps": 0}


class Worker(functions.Worker):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._is_program = not job.facts["functions"]

    def introduce(self) -> None:
        if not self._is_program:
            return super().introduce()
        self._program.compile_whole()
        self._job.reply({"troubles": self._program.errors, "defined": {}})

    def run(self, request: Request) -> None:
        """For each edit, one reply with what came of each call, up to the first that overruns."""
        self._watch_as_asked(request)
        for edit in request["edits"]:
            seen = []
            try:
                self._apply(edit)
            except _UNCOMPILABLE:
                self._job.reply({"seen": [_NOT_RUN]})
                continue
            for number, call in enumerate(request["calls"]):
                if not self._is_program and (request["state"] == "fresh" or number == 0):
                    self._untouched = False
                    self._reset(request)
                seen.append(answer := self._call(request, call))
                answer.pop("output", None)
                if stops_the_batch(answer):
                    break
            self._job.reply({"seen": seen})

    def _apply(self, edit: list[Any] | None) -> None:
        self._program.undo_edit()
        if edit:
            file, first, last, text = edit
            self._program.edit(file, first, last, _compiled(self._program.paths[file], first, text))

    def _call(self, request: Request, call: Call) -> Reply:
        if request["watch"] != "lines":
            return super()._call(request, call)
        coverage = _Coverage(self._meter.files)
        sys.settrace(coverage.enter)
        try:
            answer = super()._call(request, call)
        finally:
            sys.settrace(None)
        return {**answer, "lines": list(coverage.visits), "types": coverage.types()}

    def _function(
        self, code: str, names: tuple[str, ...], absent: tuple[str, ...]
    ) -> Callable[..., Any]:
        return self._run_whole if self._is_program else super()._function(code, names, absent)

    def _run_whole(self, *_: object) -> None:
        with contextlib.suppress(SystemExit):
            self._program.run_whole(self._prepare)


@lru_cache(maxsize=256)
def _compiled(path: str, first: int, text: str) -> list[statements.Statement]:
    found = []
    for node in ast.parse("\n" * (first - 1) + text).body:
        count_steps_in(node)
        code = compile(ast.Module([node], []), path, "exec", dont_inherit=True)
        found.append(statements.Statement(node, code))
    return found


class _Coverage:
    """The lines that a call runs, and what sorts of value its variables hold."""

    def __init__(self, files: dict[str, str]) -> None:
        self._files = files
        self.visits: dict[tuple[str, int], int] = {}
        self._types: set[tuple[str, str, str]] = set()

    def enter(self, frame: FrameType, event: str, _: object) -> Any:
        file = self._files.get(frame.f_code.co_filename)
        return partial(self._line, file) if file else None

    def types(self) -> list[tuple[str, str, str]]:
        return sorted(self._types)[:400]

    def _line(self, file: str, frame: FrameType, event: str, _: object) -> Any:
        place = file, frame.f_lineno or 0
        self.visits[place] = visits = self.visits.get(place, 0) + 1
        if visits <= _VISITS:
            own = frame.f_locals
            held = getattr(own.get("self"), "__dict__", {})
            scopes = ("", frame.f_globals), (frame.f_code.co_name, own)
            for scope, names in (*scopes, ("", {f"self.{name}": it for name, it in held.items()})):
                for name, value in list(names.items()):
                    if not (name.startswith(("__", ".")) or callable(value)):
                        self._types.add((scope.replace("<module>", ""), name[:60], _sort_of(value)))
        return frame.f_trace


def _sort_of(value: Any, depth: int = 0) -> str:
    """Such as `list of tuple of int`, going by the first item."""
    kind = type(value)
    for base in list, tuple, set, frozenset, dict, deque:
        if issubclass(kind, base):
            first = next(base.__iter__(value), ...) if depth < 2 else ...
            return base.__name__ + ("" if first is ... else f" of {_sort_of(first, depth + 1)}")
    return str(kind.__name__)[:40]
