"""A problem's call as data. Each language writes it for its worker, and for the student to paste.

Authors write a call in the notation of their problem file. Its last expression is its value.
"""

import ast
import builtins
import symtable
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple


class Built(NamedTuple):
    """A value that code makes out of named parts, each a literal or built in turn."""

    code: str
    parts: Mapping[str, Any]
    absent: tuple[str, ...] = ()  # left out of the calls that they are arguments to


class Inputs(NamedTuple):
    """All that one call is given."""

    call: Built
    stdin: str | None
    files: dict[str, str]
    own_code: str = ""  # the call, if the problem writes it out for this language
    command_line: tuple[str, ...] = ()  # of a whole program


class Paste(NamedTuple):
    """Calls that a student is to repeat on their own computer."""

    file: str  # their own
    names: Mapping[str, str]  # their spelling of each name that the call needs
    calls: Sequence[Inputs]
    is_printed: bool  # the answer is what the call prints
    watched: Mapping[str, bool]  # each argument that holds the maze, and whether it is an object
    stood_in: Sequence[tuple[str, str]] = ()  # each call of a provided function, with its answer
    shows_arguments: bool = False  # print the watched ones afterwards
    setup: str = ""  # which gives the call and the student's code names that they do not import


def parse(code: str, absent: Collection[str] = ()) -> tuple[list[ast.stmt], ast.expr]:
    *statements, last = ast.parse(code).body or [ast.Pass()]
    if not isinstance(last, ast.Expr):
        raise SyntaxError("it must end with the expression that gives its value")
    for call in (node for top in (*statements, last) for node in ast.walk(top)):
        if isinstance(call, ast.Call):
            call.args = [a for a in call.args if getattr(a, "id", None) not in absent]
            call.keywords = [k for k in call.keywords if getattr(k.value, "id", None) not in absent]
    return statements, last.value


def names_needed(code: str) -> list[str]:
    """The names that it uses and does not itself define, in the order that they are written."""
    nodes = list(ast.walk(ast.parse(code)))
    names = sorted((n for n in nodes if isinstance(n, ast.Name)), key=_position)
    own = {n.id for n in names if isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {(n.asname or n.name).partition(".")[0] for n in nodes if isinstance(n, ast.alias)}
    return list(dict.fromkeys(n.id for n in names if n.id not in own))


def callees(code: str, given: Collection[str]) -> list[str]:
    """What a call needs the student to define. Their function may share a name with a builtin."""
    needed = [name for name in names_needed(code) if name not in given]
    return [name for name in needed if not hasattr(builtins, name)] or needed[-1:]


def names_defined(code: str) -> set[str]:
    """At its top level."""
    table = symtable.symtable(code, "setup", "exec")
    return {it.get_name() for it in table.get_symbols() if it.is_assigned() or it.is_imported()}


@cache
def modules_imported(code: str) -> frozenset[str]:
    nodes = list(ast.walk(ast.parse(code)))
    found = {n.module or "" for n in nodes if isinstance(n, ast.ImportFrom)}
    found |= {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    return frozenset(name.partition(".")[0] for name in found)


def _position(node: ast.Name) -> tuple[int, int]:
    return node.lineno, node.col_offset
