"""What was seen of student code, and how it is read from a worker's untrusted replies."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Point(NamedTuple):
    """A Point2 that student code returned."""

    x: float
    y: float

    def __repr__(self) -> str:
        return f"Point2({self.x},{self.y})"


@dataclass(frozen=True)
class Opaque:
    """A returned value that is no answer to anything, known only by its description."""

    text: str
    is_error: bool = False

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Frame:
    file: str
    line: int
    function: str = ""
    times: int = 1  # more than 1 where recursion was folded


class Returned(NamedTuple):
    value: object


@dataclass(frozen=True)
class Raised:
    type: str
    bases: tuple[str, ...]  # the built-in exceptions that it is an instance of
    message: str
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class OverBudget:
    resource: str  # steps, time, sleep, memory, disk, threads or output
    frames: tuple[Frame, ...]


@dataclass(frozen=True)
class Died:
    how: str
    frames: tuple[Frame, ...]


def crash(status: int) -> str:
    """Completes "It ..." for a process that a signal ended."""
    names = {11: "a segmentation fault", 8: "an arithmetic error", 7: "a bus error", 6: "an abort"}
    return f"crashed with {names.get(-status, f'signal {-status}')}"


Outcome = Returned | Raised | OverBudget | Died


@dataclass(frozen=True)
class Change:
    """The first thing that a call did to an argument that it should only read."""

    what: str
    square: tuple[int, int] | None
    frames: tuple[Frame, ...]


class Observation(NamedTuple):
    outcome: Outcome
    steps: int = 0
    depth: int = 0
    change: Change | None = None
    output: str = ""
    trace: tuple[tuple[int, int, int], ...] = ()  # x, y, and 1 where it asked for the neighbours


@dataclass(frozen=True)
class Trouble:
    """Top-level lines that were left out, and why."""

    file: str
    first: int
    last: int
    defines: tuple[str, ...]
    outcome: Outcome
    words: str = ""  # a compiler's


@dataclass(frozen=True)
class Definition:
    file: str
    line: int
    documented: bool


@dataclass(frozen=True)
class Loaded:
    troubles: tuple[Trouble, ...]
    defined: dict[str, Definition]
    warnings: str = ""  # a compiler's


GARBLED = ValueError, TypeError, LookupError, AttributeError, RecursionError


def read_observation(reply: dict[str, Any], room: int) -> Observation:
    """Raises one of GARBLED unless the reply has the shape and size that a worker gives it."""
    change = None
    if "change" in reply:
        what, square, frames = reply["change"]
        where = (_a(int, square[0]), _a(int, square[1])) if square else None
        change = Change(_a(str, what), where, _frames(frames))
    return Observation(
        _outcome(reply, room),
        _a(int, reply["steps"]),
        _a(int, reply.get("depth", 0)),
        change,
        _a(str, reply.get("output", "")),
        tuple([(_a(int, x), _a(int, y), _a(int, n)) for x, y, n in reply.get("trace", ())]),
    )


def read_loaded(reply: dict[str, Any]) -> Loaded:
    return Loaded(
        tuple(
            Trouble(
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
            name: Definition(_a(str, found[0]), _a(int, found[1]), _a(bool, found[2]))
            for name, found in reply["defined"].items()
            if found
        },
        _a(str, reply.get("warnings", "")),
    )


def _a(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError
    return value


def _frames(frames: Any) -> tuple[Frame, ...]:
    return tuple(
        Frame(_a(str, file), _a(int, line), _a(str, function), _a(int, times))
        for file, line, function, times in frames[-10:]
    )


def _outcome(reply: dict[str, Any], room: int) -> Outcome:
    if "returned" in reply:
        return Returned(_value(reply["returned"], [room], 0))
    if "over" in reply:
        if reply["over"] not in ("steps", "time", "sleep", "memory", "threads", "output"):
            raise ValueError
        return OverBudget(reply["over"], _frames(reply["frames"]))
    if "died" in reply:
        return Died(_a(str, reply["died"]), _frames(reply["frames"]))
    error = reply["raised"]
    bases = tuple(_a(str, base) for base in error["bases"][:10])
    return Raised(
        _a(str, error["type"]), bases, _a(str, error["message"]), _frames(error["frames"])
    )


def _value(data: Any, room: list[int], depth: int) -> object:
    room[0] -= 1
    if room[0] < 0 or depth > 8:
        raise ValueError
    if type(data) is list:
        x, y = data
        if abs(x) + abs(y) > 1e20:
            raise ValueError
        return Point(x, y)
    if type(data) is not dict:
        return None if type(data) is int and abs(data) > 2**64 else data
    ((tag, inner),) = data.items()
    if tag == "error":
        return Opaque(_a(str, inner), is_error=True)
    if tag == "word":
        return Opaque(_a(str, inner))
    if tag == "object":
        return Opaque(f"<{_a(str, inner)} object>")
    if tag == "dict":
        return Opaque(f"dict({[tuple(_value(v, room, depth + 1) for v in kv) for kv in inner]})")
    items = [_value(item, room, depth + 1) for item in inner]
    if tag == "list":
        return items
    return tuple(items) if tag == "tuple" else Opaque(f"{tag}({items})")
