"""Building a call's arguments from the plain data of a request."""

import ast
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from grader.languages.call import parse

_ATOMS = {int, float, str, bool, type(None)}
_DEEPEST = 6

NAMES: dict[str, Any] = {}  # what the setup has defined, which calls and arguments can use


class Arguments(NamedTuple):
    code: str
    parts: dict[str, Any]
    absent: tuple[str, ...]
    keys: Mapping[str, int]  # the same for a watched argument that is the same
    files: Mapping[str, str]
    input: str | None
    states: dict[str, Any]  # of the watched arguments, where they were built ahead of need


def of_call(given: Mapping[str, Any]) -> Arguments:
    """A course's object may read its file as it is made, so any files must be there by now."""
    _, code, nodes, absent = given["call"]
    parts = {name: build(node) for name, node in nodes.items()}
    files = given.get("files", {})
    return Arguments(code, parts, tuple(absent), given["keys"], files, given.get("input"), {})


def run_setup(source: str) -> None:
    NAMES.clear()
    exec(compiled(source), NAMES)


@lru_cache(maxsize=64)
def function_for(code: str, parameters: Collection[str], absent: Collection[str]) -> Any:
    statements, value = parse(code, absent)
    lines = [*map(ast.unparse, statements), f"return {ast.unparse(value)}"]
    body = "\n".join(lines).replace("\n", "\n ")
    made: dict[str, Any] = {}
    exec(compile(f"def call({', '.join(parameters)}):\n {body}", "<call>", "exec"), NAMES, made)
    return made["call"]


@lru_cache(maxsize=8)
def compiled(source: str) -> CodeType:
    return compile(source, "<course>", "exec")


def build(node: Sequence[Any]) -> Any:
    """From ["json", it], ["tuple", items], ["python", text] or ["code", code, parts, absent]."""
    form, data = node[:2]
    if form == "json":
        return data
    if form == "code":
        parts = node[2]
        return function_for(data, tuple(parts), tuple(node[3]))(*map(build, parts.values()))
    return tuple(data) if form == "tuple" else eval(data, {"inf": float("inf")})


def state_of(value: Any, depth: int = 0) -> Any:
    """A copy to compare with later. Comparing two calls no method that a student wrote."""
    kind = type(value)
    if kind in _ATOMS:
        return value
    if issubclass(kind, str):
        return str.__str__(value)
    if depth > _DEEPEST:
        return id(value)
    if issubclass(kind, list):
        items = list.copy(value)
        is_flat = _ATOMS.issuperset(map(type, items))
        return items if is_flat else [state_of(item, depth + 1) for item in items]
    if kind is tuple:
        return tuple(state_of(item, depth + 1) for item in value)
    if kind in (set, frozenset):
        return {repr(state_of(item, depth + 1)) for item in value}
    if kind is dict:
        return {f"[{state_of(k, depth + 1)!r}]": state_of(v, depth + 1) for k, v in value.items()}
    if kind.__module__ == "numpy":
        return value.tolist()
    attributes = getattr(value, "__dict__", None)
    if type(attributes) is not dict:
        return id(value)
    return {f".{name}": state_of(item, depth + 1) for name, item in attributes.items()}


def difference(name: str, before: Any, after: Any) -> tuple[str, tuple[int, int] | None]:
    """The part that differs between two states, and its square if it is one of a grid's."""
    if type(before) is type(after) is dict:
        key = next(
            key for key in {**before, **after} if before.get(key, ...) != after.get(key, ...)
        )
        return difference(name + key, before.get(key), after.get(key))
    if type(before) is type(after) is list and len(before) == len(after):
        for y, (old, new) in enumerate(zip(before, after, strict=True)):
            are_rows = type(old) in (list, str) and type(new) in (list, str)
            for x in range(len(old) if are_rows and len(old) == len(new) else 0):
                if old[x] != new[x]:
                    return name, (x, y)
    return name, None
