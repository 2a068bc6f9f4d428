"""Watching what a call does to the maze that it is given: what it changes, and where it looks."""

import contextlib
import marshal
import operator
from collections.abc import Callable, Container
from typing import Any

from grader.languages.python.worker.arguments import difference, state_of
from grader.languages.python.worker.encode import TooBig, encode
from grader.sandbox.protocol import Reply, fold

Square = tuple[int, int]
_LIST_CHANGES = """
    __delitem__ __iadd__ __imul__ append clear extend insert pop remove reverse sort
"""
_HOOKED = "__watched__"
_MOST_CALLS = 50_000


class _Watched(list[Any]):
    """A grid or one of its rows. A copy of it is a plain list, which anyone may change."""

    __slots__ = ("name", "y")
    name: str
    y: int | None
    watcher: "Watcher"

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (), None, iter(self)

    def __setitem__(self, index: Any, value: Any) -> None:
        # An equal row is still a change: the rest of it could not be watched.
        old = list.__getitem__(self, index)
        list.__setitem__(self, index, value)
        if not (old == value if self.y is not None else old is value):
            is_square = self.y is not None and type(index) is int
            self.watcher.wrote(self.name, (index % len(self), self.y or 0) if is_square else None)


class _TracedRow(_Watched):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        self.watcher.read(index, self.y)
        return list.__getitem__(self, index)


class _TracedText(str):
    y: int

    def __reduce_ex__(self, protocol: Any) -> Any:
        return str, (str.__str__(self),)

    def __getitem__(self, index: Any) -> str:
        _Watched.watcher.read(index, self.y)
        return str.__getitem__(self, index)


def _reporting(name: str) -> Callable[..., Any]:
    def method(self: _Watched, *args: Any, **keywords: Any) -> Any:
        before = list.copy(self)
        result = getattr(list, name)(self, *args, **keywords)
        if self != before:
            self.watcher.wrote(self.name, None)
        return result

    return method


for _name in _LIST_CHANGES.split():
    setattr(_Watched, _name, _reporting(_name))
# Python's own error messages must name the types that the student was promised.
_Watched.__name__, _TracedRow.__name__, _TracedText.__name__ = "list", "list", "str"


class Watcher:
    def __init__(self) -> None:
        self.stack: Callable[[], list[tuple[str, int, str]]] = list  # of the student's frames
        self.on_read: Callable[[int, int], None] | None = None
        _Watched.watcher = self
        self._names: dict[int, str] = {}  # of the objects that are watched, by their ids
        self.library: Container[str] = ()  # the names of the course's modules
        self._kept_names: dict[int, str] = {}
        self._inside_library = 0
        self.forget()
        self.watch_for(False, False, False, False)
        self.begin()
        self.start()

    def forget(self) -> None:
        self._last: dict[str, tuple[int, Any]] = {}

    def watch_for(self, changes: bool, lines: bool, looks: bool, records: bool) -> None:
        """With `lines`, even a change that is only found afterwards is given its line."""
        self._wants_changes, self._wants_looks, self._wants_calls = changes, looks, records
        self._wants_lines = changes and lines

    def begin(self) -> None:
        """Before the arguments of each call are made."""
        # As they were before it, to be compared afterwards.
        self._attributes: list[tuple[str, object, dict[str, Any]]] = []
        self._states: list[tuple[str, Any, Any, bytes]] = []
        self._is_strict = False

    def wrapped(self, name: str, value: Any, how: dict[str, Any]) -> Any:
        """The argument, made so that it reports what this call must be watched for."""
        is_strict = self._wants_changes and how["read_only"]
        if is_strict or self._wants_lines or self._wants_looks or self._wants_calls:
            return self._wrapped(name, value, how, is_top=True)
        return value

    def keep_names(self) -> None:
        """For objects that are wrapped long before they are used."""
        self._kept_names |= self._names
        self._names = {}

    def watched(self, name: str, key: int, value: Any, how: dict[str, Any], state: Any) -> Any:
        """What to pass. The same maze twice running is one object, unless it was changed.

        A value that was wrapped ahead of need comes with its `state`.
        """
        last_key, last = self._last.get(name, (None, None))
        is_strict = self._wants_changes and how["read_only"]
        if key == last_key and state_of(last) == (state_of(value) if state is None else state):
            value = last
        elif state is None:
            self._names = {} if len(self._names) > 1000 else self._names
            value = self.wrapped(name, value, how)
        self._last[name] = key, value
        self._is_strict |= is_strict
        if is_strict:  # this catches writes that went round __setattr__
            for owner in (value, type(value)) if hasattr(value, "__dict__") else ():
                self._attributes.append((name, owner, vars(owner).copy()))
            for attribute, shared, copy, as_bytes in getattr(value, _HOOKED, ()):
                self._states.append((f"{name}.{attribute}", shared, copy, as_bytes))
        elif self._wants_changes:
            self._states.append((name, value, state_of(value), b""))
        return value

    def start(self) -> None:
        """Whatever was done to the maze until now was done in building it."""
        self._change: list[Any] | None = None
        self._writes: dict[tuple[str, Square | None], Any] = {}
        self._looks: dict[Square, None] = {}
        self._calls: list[list[Any]] = []

    def add_notes(self, notes: Reply) -> None:
        """Of what was seen during the call."""
        for name, owner, attributes in self._attributes:
            self._compare_attributes(name, vars(owner), attributes)
        for name, value, state, as_bytes in self._states:
            if not (self._change or (as_bytes and _as_bytes(value) == as_bytes)):
                self._compare_states(name, state, state_of(value))
        if self._change:
            notes["change"] = self._change
        if self._wants_looks and self._looks:
            notes["looked"] = list(self._looks)
        if self._calls:
            notes["calls"] = self._calls

    def wrote(self, what: str, square: Square | None) -> None:
        if self._is_strict:
            self._change = self._change or [what[:60], square, fold(self.stack())]
        elif self._wants_lines and (what, square) not in self._writes:
            self._writes[what, square] = fold(self.stack())

    def read(self, x: object, y: object) -> None:
        if (
            type(x) is int
            and type(y) is int
            and abs(x) + abs(y) < 1000
            and not self._inside_library
        ):
            self._looks[x, y] = None
            if self.on_read:
                self.on_read(x, y)

    def _compare_states(self, name: str, before: Any, after: Any) -> None:
        if after != before:
            what, square = difference(name, before, after)
            frames: Any = self._writes.get((what, square)) or [*self._writes.values(), []][0]
            self._change = [what[:60], square, frames]

    def _compare_attributes(self, name: str, now: dict[str, Any], before: dict[str, Any]) -> None:
        if len(now) != len(before) or not all(map(operator.is_, now.values(), before.values())):
            for key in {**before, **now}.keys() - {"__slotnames__"}:  # copying adds that
                if not _is_same(before.get(key, self), now.get(key, self)):
                    self.wrote(f"{name}.{key}", None)

    def _wrapped(self, name: str, value: Any, how: dict[str, Any], is_top: bool = False) -> Any:
        if type(value) is list:
            return self._watched_list(name, value)
        if type(attributes := getattr(value, "__dict__", None)) is not dict or callable(value):
            return value
        for key, inner in attributes.items() if is_top else ():
            if type(inner) not in (int, type(None)):
                attributes[key] = self._wrapped(f"{name}.{key}", inner, how)
        with contextlib.suppress(TypeError):  # a class that is written in C
            if is_top:
                self._hook(type(value), name, how)
            else:  # other objects of its class, such as points, must stay quick
                object.__setattr__(value, "__class__", self._watched_subclass(type(value)))
                self._names[id(value)] = name
        return value

    def _watched_list(self, name: str, items: list[Any]) -> _Watched:
        is_traced = self._wants_looks
        watched = _Watched(items)
        watched.name, watched.y = name, None
        for y, item in enumerate(items):
            row: Any
            if type(item) is list:
                row = (_TracedRow if is_traced else _Watched)(item)
                row.name = name
            elif type(item) is str and is_traced:
                row = _TracedText(item)
            else:
                continue
            row.y = y
            list.__setitem__(watched, y, row)
        return watched

    def _watched_subclass(self, kind: Any) -> type:
        def copied(item: object, protocol: int) -> Any:
            return object.__new__, (kind,), dict(vars(item))

        if "__watched_subclass__" not in vars(kind):
            subclass = type(kind.__name__, (kind,), {"__reduce_ex__": copied})
            self._hook_attributes(subclass, self._name_if_part)
            kind.__watched_subclass__ = subclass
        made: type = kind.__watched_subclass__
        return made

    def _hook(self, kind: Any, name: str, how: dict[str, Any]) -> None:
        if _HOOKED not in vars(kind):
            shared = [(key, item) for key, item in vars(kind).items() if type(item) is list]
            for key, item in shared:
                setattr(kind, key, self._watched_list(f"{name}.{key}", item))
            # The student may have taken the list before it was watched.
            copies = ((key, item, state_of(item), _as_bytes(item)) for key, item in shared)
            setattr(kind, _HOOKED, tuple(copies))
            self._hook_attributes(kind, self._name_if_given)
        for method in how.get("methods", ()) if self._wants_looks or self._wants_calls else ():
            if not hasattr(real := getattr(kind, method), _HOOKED):
                setattr(kind, method, self._traced(method, real, how["order"]))

    def _name_if_part(self, item: object) -> str:
        return self._names.get(id(item)) or self._kept_names.get(id(item), "")

    def _name_if_given(self, item: object) -> str:
        return next((name for name, (_, value) in self._last.items() if value is item), "")

    def _hook_attributes(self, kind: Any, name_of: Callable[[object], str]) -> None:
        set_attribute, delete_attribute = kind.__setattr__, kind.__delattr__

        def watched_set(item: object, key: str, value: object) -> None:
            if (name := name_of(item)) and not _is_same(vars(item).get(key, self), value):
                self.wrote(f"{name}.{key}", None)
            set_attribute(item, key, value)

        def watched_delete(item: object, key: str) -> None:
            if name := name_of(item):
                self.wrote(f"{name}.{key}", None)
            delete_attribute(item, key)

        kind.__setattr__, kind.__delattr__ = watched_set, watched_delete

    def _record(self, name: str, arguments: list[Any]) -> None:
        if self._wants_calls and not self._inside_library and len(self._calls) < _MOST_CALLS:
            try:
                self._calls.append([name, *(encode(it, self.library, 100) for it in arguments)])
            except TooBig:
                self._calls.append([name, {"object": "large"}])

    def _traced(self, name: str, method: Callable[..., Any], order: str) -> Callable[..., Any]:
        def ask(item: object, *args: Any, **keywords: Any) -> Any:
            self._record(name, [*args, *keywords.values()])
            self._inside_library += 1
            try:
                return method(item, *args, **keywords)
            finally:
                self._inside_library -= 1
                self.read(*_square_in([*args, *keywords.values()], order))

        setattr(ask, _HOOKED, True)
        return ask


def _square_in(arguments: list[Any], order: str) -> tuple[Any, Any]:
    first = arguments[0] if arguments else None
    if hasattr(first, "x") and hasattr(first, "y"):
        return first.x, first.y  # type: ignore[union-attr]
    pair = list(first) if isinstance(first, tuple | list) else arguments
    a, b, *_ = *pair, None, None
    return (a, b) if order == "xy" else (b, a)


def _as_bytes(items: list[Any]) -> bytes:
    """Quicker to compare than their state. Empty, unless they are objects of plain values."""
    try:
        return marshal.dumps(list(map(vars, items)), 2)  # later versions also record sharing
    except (TypeError, ValueError):
        return b""


def _is_same(old: object, new: object) -> bool:
    return old is new or (type(old) is type(new) is int and old == new)


WATCHER = Watcher()  # the library's hooks lead to it, and the warm process may put those in
