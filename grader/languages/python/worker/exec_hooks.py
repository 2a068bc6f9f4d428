"""Counting steps in a student's file that is run by `exec`, `runpy` or a loader, not imported."""

import ast
import builtins
import sys
from builtins import compile, exec  # the real ones, whatever is installed
from typing import Any

from grader.languages.python.worker.step_counter import STEP, count_steps_in


def install(texts: dict[str, str], student_builtins: dict[str, Any]) -> dict[str, Any]:
    """`texts` are the student's files, by path. Returns what to add to the student's builtins."""
    paths = {tuple(text.split()): path for path, text in texts.items() if text.strip()}

    def counted(source: Any) -> Any:
        text = source.decode(errors="replace") if isinstance(source, bytes) else source
        if not (path := isinstance(text, str) and paths.get(tuple(text.lstrip("\ufeff").split()))):
            return None
        count_steps_in(tree := ast.parse(source, path))
        return compile(tree, path, "exec", dont_inherit=True)

    def compile_counted(
        source: Any, filename: Any, mode: str, flags: int = 0, *more: Any, **named: Any
    ) -> Any:
        code = counted(source) if mode == "exec" and not flags else None
        return code or compile(source, filename, mode, flags, *more, **named)

    def exec_counted(source: Any, globals: Any = None, locals: Any = None, **named: Any) -> None:
        if globals is None:
            caller = sys._getframe(1)
            globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
        exec(counted(source) or source, globals, locals, **named)

    # runpy and importlib use Python's own builtins, and so does the code that they run.
    turns = iter(lambda: next(student_builtins[STEP]), None)
    vars(builtins).update({"compile": compile_counted, STEP: turns})
    return {"exec": exec_counted}
