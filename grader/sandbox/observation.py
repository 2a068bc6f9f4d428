"""What was seen of student code, and how it is read from a worker's untrusted replies."""

import marshal
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from grader.immutable import immutable
from grader.sandbox.protocol import Cause, ErrorKind

T = TypeVar("T")
_RESOURCES = "steps", "time", "memory", "threads", "left-running", "output"


class Record(tuple[Any, ...]):
    """An object of the course library that holds only numbers, such as a point."""

    fields: tuple[str, ...] = ()

    @staticmethod
    @lru_cache(maxsize=64)
    def named(name: str, fields: tuple[str, ...]) -> type["Record"]:
        return type(name, (Record,), {"fields": fields})

    def __reduce__(self) -> tuple[Any, ...]:  # its class has no name that pickle could import
        return _record, (type(self).__name__, self.fields, tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({','.join(map(str, self))})"


def _record(name: str, fields: tuple[str, ...], items: tuple[Any, ...]) -> Record:
    return Record.named(name, fields)(items)


@immutable
class Opaque:
    """A returned value that is no answer to anything, known only by its description."""

    text: str
    is_error: bool = False

    def __repr__(self) -> str:
        return self.text


@immutable
class Frame:
    file: str
    line: int
    function: str = ""
    times: int = 1  # more than 1 where recursion was folded


class Returned(NamedTuple):
    value: object


@immutable
class Raised:
    type: str
    bases: tuple[str, ...]  # the built-in exceptions that it is an instance of
    message: str
    frames: tuple[Frame, ...]
    is_own: bool = False  # a `raise` of the student's
    kind: ErrorKind = ErrorKind.OTHER
    subject: str = ""  # the name or file that is missing


@immutable
class OverBudget:
    resource: str  # steps, time, memory, disk, threads, left-running or output
    frames: tuple[Frame, ...]


@immutable
class Died:
    cause: Cause
    frames: tuple[Frame, ...] = ()
    details: tuple[str, ...] = ()


Outcome = Returned | Raised | OverBudget | Died


@immutable
class Change:
    """The first thing that a call did to an argument that it should only read."""

    what: str
    square: tuple[int, int] | None
    frames: tuple[Frame, ...]


class MethodCall(NamedTuple):
    """A call on the course's object. Any list among its arguments has become a tuple."""

    method: str
    arguments: tuple[Any, ...]


class Observation(NamedTuple):
    outcome: Outcome
    steps: int = 0
    depth: int | None = None  # of the calls, where that was measured
    change: Change | None = None
    output: str = ""
    trace: str = ""  # JSON, which explain/debugger/trace.py reads
    stood_in: tuple[tuple[str, str], ...] = ()  # in a trace: each provided call, and its answer
    looked: tuple[tuple[int, int], ...] = ()
    lines: tuple[tuple[str, int], ...] = ()  # that ran
    types: tuple[tuple[str, str, str], ...] = ()  # a function, its variable, and what that held
    finding: Died | None = None  # a memory checker's
    leak: Died | None = None
    calls: tuple[MethodCall, ...] = ()
    answer_key: bytes = b""  # the same only for the same answer, where nothing else was seen


@immutable
class LoadError:
    """Top-level lines that were left out, and why."""

    file: str
    first: int
    last: int
    defines: tuple[str, ...]
    outcome: Outcome
    words: str = ""  # a compiler's


@immutable
class Definition:
    file: str
    line: int
    documented: bool | None  # None where that cannot be told


@immutable
class Loaded:
    errors: tuple[LoadError, ...]
    defined: dict[str, Definition]
    may_have_demos: bool = True  # unless it is known to have loaded without taking a step
    warnings: str = ""  # a compiler's
    output: str = ""  # what the file printed
    tools: str = ""
    unchecked: str = ""  # what these tools cannot check


GARBLED = ValueError, TypeError, LookupError, AttributeError, RecursionError


def read_observation(reply: dict[str, Any], room: int) -> Observation:
    """Raises one of GARBLED unless the reply has the shape and size that a worker gives it."""
    if len(reply) == 2:  # as nearly all are
        key = marshal.dumps(reply.get("returned"), 2)  # later versions also record sharing
        return Observation(_outcome(reply, room), _a(int, reply["steps"]), answer_key=key)
    change = None
    if "change" in reply:
        what, square, frames = reply["change"]
        where = (_a(int, square[0]), _a(int, square[1])) if square else None
        change = Change(_a(str, what), where, _frames(frames))
    return Observation(
        _outcome(reply, room),
        _a(int, reply["steps"]),
        _a(int, reply["depth"]) if "depth" in reply else None,
        change,
        _a(str, reply.get("output", "")),
        _a(str, reply.get("trace", "")),
        tuple([(_a(str, name), _a(str, text)) for name, text in reply.get("stood_in", ())]),
        tuple([(_a(int, x), _a(int, y)) for x, y in reply.get("looked", ())]),
        tuple([(_a(str, file), _a(int, line)) for file, line in reply.get("lines", ())]),
        tuple([(_a(str, a), _a(str, b), _a(str, c)) for a, b, c in reply.get("types", ())]),
        read_death(reply["finding"]) if "finding" in reply else None,
        read_death(reply["leak"]) if "leak" in reply else None,
        read_calls(reply.get("calls", ())),
    )


def read_calls(calls: Any) -> tuple[MethodCall, ...]:
    return tuple(
        MethodCall(_a(str, method), _hashable(decode(list(arguments), [1000])))
        for method, *arguments in calls
    )


def read_loaded(reply: dict[str, Any]) -> Loaded:
    return Loaded(
        tuple(
            LoadError(
                _a(str, trouble["at"][0]),
                _a(int, trouble["at"][1]),
                _a(int, trouble["at"][2]),
                tuple(_a(str, name) for name in trouble["defines"]),
                _outcome(trouble, 0),
                _a(str, trouble.get("words", "")),
            )
            for trouble in reply["troubles"]
        ),
        {
            name: Definition(_a(str, found[0]), _a(int, found[1]), _optional_truth(found[2]))
            for name, found in reply["defined"].items()
            if found
        },
        reply.get("steps") != 0,
        *(_a(str, reply.get(key, "")) for key in ("warnings", "output", "tools", "unchecked")),
    )


def _a(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError
    return value


def _optional_truth(value: Any) -> bool | None:
    return None if value is None else _a(bool, value)


def read_death(reply: Any) -> Died:
    details = tuple(_a(str, detail)[:300] for detail in reply.get("details", ())[:4])
    return Died(Cause(reply["died"]), _frames(reply.get("frames", ())), details)


def _frames(frames: Any) -> tuple[Frame, ...]:
    return tuple(
        Frame(_a(str, file), _a(int, line), _a(str, function), _a(int, times))
        for file, line, function, times in frames[-10:]
    )


def _outcome(reply: dict[str, Any], room: int) -> Outcome:
    if "returned" in reply:
        return Returned(decode(reply["returned"], [room]))
    if "over" in reply:
        if reply["over"] not in _RESOURCES:
            raise ValueError
        return OverBudget(reply["over"], _frames(reply.get("frames", ())))
    if "died" in reply:
        return read_death(reply)
    error = reply["raised"]
    bases = tuple(_a(str, base) for base in error["bases"][:10])
    return Raised(
        _a(str, error["type"]),
        bases,
        _a(str, error["message"]),
        _frames(error["frames"]),
        error.get("own") is True,
        ErrorKind(error.get("kind", "")),
        _a(str, error.get("subject", "")),
    )


def decode(data: Any, room: list[float], depth: int = 0) -> Any:
    """A value from its tagged JSON. `room` holds how many more items there may be."""
    room[0] -= 1
    if room[0] < 0 or depth > 8:
        raise ValueError
    if type(data) not in (dict, list):
        return data
    if type(data) is list:
        return [decode(item, room, depth + 1) for item in data]
    ((tag, inner),) = data.items()
    if tag in _LEAVES:
        return _LEAVES[tag](inner)
    if tag == "dict":
        pairs = [[decode(part, room, depth + 1) for part in pair] for pair in inner]
        return {_hashable(key): item for key, item in pairs}
    items = [decode(item, room, depth + 1) for item in inner]
    if tag in ("set", "frozenset"):
        return set(map(_hashable, items))
    if tag == "tuple":
        return tuple(items)
    return items if tag == "list" else Opaque(f"{tag}({items})")


def _records(name: Any, fields: Any, rows: Any) -> list[Record]:
    kind = Record.named(_a(str, name)[:80], tuple(_a(str, field) for field in fields))
    records = list(map(kind, rows))
    if not {int, float}.issuperset(type(n) for record in records for n in record):
        raise ValueError
    return records


_LEAVES: dict[str, Callable[[Any], Any]] = {
    "records": lambda inner: _records(*inner),
    "record": lambda inner: _records(inner[0], inner[1], [inner[2]])[0],
    "float": float,
    "error": lambda text: Opaque(_a(str, text), is_error=True),
    "word": lambda text: Opaque(_a(str, text)),
    "object": lambda name: Opaque(f"<{_a(str, name)} object>"),
}


def _hashable(value: Any) -> Any:
    """Some languages let an array be a key."""
    if type(value) in (list, tuple):
        return tuple(map(_hashable, value))
    if type(value) is dict:
        return Opaque(repr(value))
    return frozenset(value) if type(value) is set else value
