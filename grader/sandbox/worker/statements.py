"""A student's file as separate top-level statements, so that a bad one costs only itself."""

import __future__

import ast
import re
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

from grader.sandbox.worker.steps import count_steps_in

_NOT_PYTHON = SyntaxError, ValueError, RecursionError, MemoryError, OverflowError
_BLOCK_START = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINITION = re.compile(r"\s*(?:async\s+)?(?:def|class)\s+(\w+)")
_RETURN = re.compile(r"\s*return\b")
_LOOK_AHEAD = 200  # unindented lines that one statement may span, as a drawn maze does
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
IMPORTS = ast.Import, ast.ImportFrom


class Statement(NamedTuple):
    node: ast.stmt
    code: CodeType


class Unreadable(NamedTuple):
    """Lines that do not compile."""

    first: int
    last: int
    line: int
    error: BaseException
    defines: list[str]


def split(source: str, filename: str) -> tuple[list[Statement], list[Unreadable]]:
    unreadable: list[Unreadable] = []
    if error := _fault(source, filename):
        source, unreadable = _without_bad_blocks(source, filename)
        unreadable = unreadable or [Unreadable(0, 0, getattr(error, "lineno", 1), error, [])]
    statements, flags = [], 0
    for node in _one_import_each(ast.parse(source, filename).body):
        count_steps_in(node)
        code = compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        statements.append(Statement(node, code))
    return statements, unreadable


def demos(statements: list[Statement], graded: set[str]) -> set[ast.stmt]:
    """Statements that only try the graded functions out. A fresh state leaves them out."""
    definitions = [s.node for s in statements if isinstance(s.node, DEFINITIONS)]
    reads = {node.name: _names(node, ast.Load) - _locals(node) for node in definitions}
    reaching = set(graded)
    while more := {name for name, used in reads.items() if used & reaching} - reaching:
        reaching |= more
    needed = graded.union(*reads.values())
    return {
        node
        for node, _ in statements
        if not isinstance(node, DEFINITIONS)
        and not _names(node, ast.Store) & needed
        and not any(isinstance(part, DEFINITIONS + IMPORTS) for part in ast.walk(node))
        and any(
            isinstance(part, ast.Call) and _names(part.func, ast.Load) & reaching
            for part in ast.walk(node)
        )
    }


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _locals(tree: ast.AST) -> set[str]:
    parameters = {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}
    declared = {name for n in ast.walk(tree) if isinstance(n, ast.Global) for name in n.names}
    return (parameters | _names(tree, ast.Store)) - declared


def _one_import_each(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in node.names:
                yield ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node)
        else:
            yield node


def _fault(source: str, filename: str) -> BaseException | None:
    try:
        compile(source, filename, "exec", dont_inherit=True)
    except _NOT_PYTHON as error:
        return error
    return None


def _without_bad_blocks(source: str, filename: str) -> tuple[str, list[Unreadable]]:
    """Blank the unindented blocks that do not compile, keeping every line's number."""
    lines = source.split("\n")
    starts = sorted({0, len(lines), *(n for n, s in enumerate(lines) if _BLOCK_START.match(s))})

    def fault(first: int, end: int) -> BaseException | None:
        return _fault("\n" * first + "\n".join(lines[first:end]) + "\n", filename)

    unreadable: list[Unreadable] = []
    at = 0
    while at < len(starts) - 1:
        first, ends = starts[at], starts[at + 1 : at + 1 + _LOOK_AHEAD]
        good = next((n for n, end in enumerate(ends, 1) if not fault(first, end)), None)
        at += good or 1
        if good:
            continue
        end, error = ends[0], fault(first, ends[0])
        assert error
        line = min(max(getattr(error, "lineno", None) or 0, first + 1), end)
        # A `return` shows that these lines are the rest of a function, wrongly indented.
        is_tail = any(map(_RETURN.match, lines[line - 1 : end]))
        if is_tail and not any(map(_DEFINITION.match, lines[first:end])):
            above = starts[max(at - 2, 0)]
            first = above if _DEFINITION.match(lines[above]) else first
        elif not is_tail and _is_stray(lines[first:line]) and not fault(first, line - 1):
            first = line - 1
        written = [n + 1 for n in range(first, end) if lines[n].strip()] or [line]
        defines = [m[1] for m in map(_DEFINITION.match, lines[first:end]) if m]
        if unreadable and not defines and not "".join(lines[unreadable[-1].last : first]).strip():
            unreadable[-1] = unreadable[-1]._replace(last=written[-1])  # the same slip, continued
        else:
            unreadable.append(Unreadable(written[0], written[-1], line, error, defines))
        lines[first:end] = [""] * (end - first)
    return "\n".join(lines), unreadable


def _is_stray(block: list[str]) -> bool:
    """Is the last line indented by accident, rather than a part of the block above it?"""
    indents = [len(s) - len(s.lstrip()) for s in block if s.strip() and s.lstrip()[0] != "#"]
    if len(indents) < 2:
        return False
    return not _DEFINITION.match(block[0]) or 0 < indents[-1] < indents[1]
