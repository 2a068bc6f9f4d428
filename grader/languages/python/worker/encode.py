"""Turning what student code returned or raised into bounded plain data.

No method of a student's object is called, so a hostile `__repr__` or `__eq__` has no effect.
"""

import builtins
import numbers
import operator
from collections import deque
from collections.abc import Container
from functools import lru_cache
from itertools import islice, repeat
from opcode import opmap
from types import FunctionType
from typing import Any

from grader.languages.python.worker.classes import lineage_of, name_of
from grader.sandbox import limits
from grader.sandbox.protocol import Error, ErrorKind, fold

_TEXT, _DEPTH = 120, 6
_RAISE = opmap["RAISE_VARARGS"]
_ITEMS, _BITS = 20, 4000
_BRACKETS: dict[type, str] = {list: "[%s]", tuple: "(%s)", set: "{%s}", dict: "{%s}"}
_SEQUENCES: tuple[Any, ...] = list, tuple, set, frozenset, deque


class TooBig(Exception):
    """The value is enormous, or contains itself."""


def encode(value: object, library: Container[str], room: int) -> Any:
    """Numbers, text and None stand for themselves, and the rest is tagged.

    An object of a `library` module that holds only numbers, as a point does, goes as a record.
    """
    if value is None or (type(value) is int and -999 < value < 999):
        return value
    text_room = limits.ANSWER_BYTES // 2  # a character can take twelve bytes in JSON

    def walk(item: Any, depth: int) -> Any:
        nonlocal room, text_room
        room -= 1
        if room < 0 or depth > _DEPTH:
            raise TooBig(_name(type(value)))
        kind = type(item)
        if item is None or kind is bool or (kind is int and -999 < item < 999):
            return item
        if issubclass(kind, str):
            if (text_room := text_room - str.__len__(item)) < 0:
                raise TooBig(_name(type(value)))
            return str.__str__(item)
        if issubclass(kind, dict):
            return {"dict": [[walk(k, depth + 1), walk(v, depth + 1)] for k, v in dict.items(item)]}
        if kind is list and 0 < len(item) < room and (records := _records(item, library)):
            room -= len(item)
            return records
        for base in _SEQUENCES:
            if issubclass(kind, base):
                return {base.__name__: [walk(part, depth + 1) for part in base.__iter__(item)]}
        if kind.__module__ == "numpy" and _name(kind) in ("ndarray", "bool", "bool_"):
            return walk(item.tolist() if item.size < room else [None] * (room + 1), depth)
        return _single(item, library)

    return walk(value, 0)


def _single(item: Any, library: Container[str]) -> Any:
    if issubclass(type(item), BaseException):
        return {"error": f"{_name(type(item))}({_message(item)!r})"}
    if (number := _number(item)) is not None:
        return number
    if records := _records([item], library):
        name, fields, (numbers,) = records["records"]
        return {"record": [name, fields, numbers]}
    return {"object": _name(type(item))}


def _records(items: list[Any], library: Container[str]) -> dict[str, Any] | None:
    """A whole path at once, since that is by far the commonest answer."""
    kind = type(items[0])
    if not _all_are(kind, items):
        return None
    name, fields = _library_class(kind, library)
    if not fields:
        return None
    try:
        held = list(map(object.__getattribute__, items, repeat("__dict__")))
        values = [attributes[field] for attributes in held for field in fields]
    except (AttributeError, KeyError):
        return None
    if not (_all_are(int, values) and -999 < min(values) <= max(values) < 999):
        values = list(map(_number, values))
    if None in values or list in map(type, held[0].values()):
        return None
    return {"records": [name, fields, list(zip(*[iter(values)] * len(fields), strict=True))]}


def _all_are(kind: type, items: list[Any]) -> bool:
    return all(map(operator.is_, map(type, items), repeat(kind)))


def _library_class(kind: type, library: Container[str]) -> tuple[str, tuple[str, ...]]:
    """The name of the library's class that this comes from, and what that must be made with."""
    for base in reversed(lineage_of(kind)):
        if vars(base).get("__module__") in library:
            make = base.__init__
            return (_name(base), _required(make)) if type(make) is FunctionType else ("", ())
    return "", ()


@lru_cache(maxsize=8)
def _required(method: FunctionType) -> tuple[str, ...]:
    code = method.__code__
    return code.co_varnames[1 : code.co_argcount - len(method.__defaults__ or ())]


def encode_error(error: BaseException, files: dict[str, str]) -> Error:
    frames, is_own = [], False
    entry = vars(BaseException)["__traceback__"].__get__(error)
    while entry:
        code = entry.tb_frame.f_code
        if code.co_filename in files:
            frames.append((files[code.co_filename], entry.tb_lineno or 0, code.co_name))
            is_own = not entry.tb_next and code.co_code[entry.tb_lasti] == _RAISE
        entry = entry.tb_next
    message = _message(error)
    return _classified(error, message) | {
        "type": _name(type(error)),
        "bases": [base.__name__ for base in _built_in_bases(type(error))],
        "message": message,
        "frames": fold(frames),
        "own": is_own,
    }


def _classified(error: BaseException, message: str) -> Error:
    kind = type(error)
    quoted = message.partition("'")[2].partition("'")[0]
    if issubclass(kind, RecursionError):
        return {"kind": ErrorKind.RECURSION}
    if kind is NameError:
        return {"kind": ErrorKind.UNKNOWN_NAME, "subject": quoted}
    if kind in (ModuleNotFoundError, FileNotFoundError):
        return {"kind": ErrorKind.MISSING_FILE, "subject": quoted}
    if kind is AttributeError or (kind is TypeError and "unhashable" in message):
        return {"kind": ErrorKind.MISUSED_VALUE}
    return {}


def _number(item: Any) -> int | float | None:
    kind = type(item)
    if issubclass(kind, int):
        return int.__int__(item) if int.bit_length(item) < _BITS else None
    if issubclass(kind, float):
        return float.__float__(item)
    if kind.__module__ in ("numpy", "fractions", "decimal"):
        if isinstance(item, numbers.Integral):
            return int(item)
        if isinstance(item, numbers.Real) or kind.__module__ == "decimal":
            return float(item)
    return None


def _name(kind: type) -> str:
    return _shortened(name_of(kind))


def _built_in_bases(kind: type) -> list[type]:
    lineage: tuple[type, ...] = lineage_of(kind)[:-1]
    return [base for base in lineage if base is getattr(builtins, name_of(base), None)]


def _message(error: BaseException) -> str:
    if type(error) in (SyntaxError, IndentationError, TabError):
        return _shortened(error.msg) if type(error.msg) is str else ""  # type: ignore[attr-defined]
    parts = vars(BaseException)["args"].__get__(error)[:4]
    if all(type(part) is str or _number(part) is not None for part in parts):
        base: Any = _built_in_bases(type(error))[0]
        return _shortened(base.__str__(error), 3 * _TEXT)
    return _shortened(", ".join(p if type(p) is str else _plain(p) for p in parts), 3 * _TEXT)


def _plain(item: Any, depth: int = 0) -> str:
    """As `repr` gives it, for the built-in types alone."""
    kind, number = type(item), _number(item)
    if item is None or kind is bool or number is not None:
        return repr(item if item is None or kind is bool else number)
    if issubclass(kind, str):
        return repr(_shortened(item))
    if issubclass(kind, list):  # as a maze is while it is watched
        kind, item = list, list.copy(item)
    if kind not in _BRACKETS or depth > 2:
        return f"<{_name(kind)}>"
    parts = [_plain(part, depth + 1) for part in islice(item, _ITEMS)]
    if kind is dict:
        parts = [f"{k}: {_plain(v, depth + 1)}" for k, v in zip(parts, item.values(), strict=False)]
    if len(item) > _ITEMS:
        parts.append("...")
    if kind is tuple and len(item) == 1:
        return f"({parts[0]},)"
    return _BRACKETS[kind] % ", ".join(parts)


def _shortened(text: str, most: int = _TEXT) -> str:
    start = str.__getitem__(text, slice(most))
    return start if str.__len__(text) <= most else start + "…"
