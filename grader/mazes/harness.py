"""Inside the worker: building a call's arguments, and watching what is done to the maze."""

import importlib
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from grader.mazes import grid
from grader.sandbox.worker.encode import fold

_TRACE_LENGTH = 400
_LIST_CHANGES = """
    __delitem__ __iadd__ __imul__ append clear extend insert pop remove reverse sort
"""


class _Watched(list[Any]):
    """The grid or one of its rows. A copy of it is a plain list, which anyone may change."""

    __slots__ = ("name", "y")
    name: str
    y: int | None
    report: Callable[[str, grid.Square | None], None]

    def __reduce_ex__(self, protocol: Any) -> Any:
        return list, (), None, iter(self)

    def __setitem__(self, index: Any, value: Any) -> None:
        # An equal row is still a change: the rest of it could not be watched.
        same = self[index] == value if self.y is not None else self[index] is value
        list.__setitem__(self, index, value)
        if not same and self.y is not None and type(index) is int:
            self.report("a square of M.grid", (index % len(self), self.y))
        elif not same:
            self.report(getattr(self, "name", "M.grid"), None)


def _reporting(name: str) -> Callable[..., Any]:
    def method(self: _Watched, *args: Any, **keywords: Any) -> Any:
        before = self[:]
        result = getattr(list, name)(self, *args, **keywords)
        if self != before:
            self.report(getattr(self, "name", "M.grid"), None)
        return result

    return method


for _name in _LIST_CHANGES.split():
    setattr(_Watched, _name, _reporting(_name))


class Harness:
    def __init__(self, stack: Callable[[], list[tuple[str, int, str]]], has_library: bool) -> None:
        self._stack, self._has_library = stack, has_library
        self.point: Any = None
        self._maze: Any = None
        self._attributes: dict[str, Any] = {}
        self._change: list[Any] | None = None
        self._trace: list[tuple[int, int, int]] = []
        self._made_from: object = None
        self._field: list[str] = []
        _Watched.report = self._report

    def prepare(self) -> None:
        """Take up a newly executed course library."""
        self._made_from, self._field = None, []
        if not self._has_library:
            return
        self.point = point = importlib.import_module("plane").Point2
        self._maze_type = maze_type = importlib.import_module("maze").Maze
        sample = maze_type(2, 1)
        sample.set_blocked(point(1, 0))
        ((self._free, wall),) = sample.grid
        self._squares = str.maketrans({".": self._free, "#": wall})
        for name, shared in list(vars(maze_type).items()):
            if type(shared) is list:
                setattr(maze_type, name, watched := _Watched(shared))
                watched.y, watched.name = None, f"M.{name}"
        maze_type.save_svg = maze_type.save_png = lambda *args, **keywords: None
        set_attribute, delete_attribute = maze_type.__setattr__, maze_type.__delattr__

        def watched_set(maze: Any, name: str, value: Any) -> None:
            if maze is self._maze and not _is_same(vars(maze).get(name, self), value):
                self._report(f"M.{name}", None)
            set_attribute(maze, name, value)

        def watched_delete(maze: Any, name: str) -> None:
            if maze is self._maze:
                self._report(f"M.{name}", None)
            delete_attribute(maze, name)

        def watched_move(end: Any, name: str, value: Any) -> None:
            for which in "start", "goal":
                if end is self._attributes.get(which) and vars(end).get(name, self) != value:
                    self._report(f"M.{which}", None)
            vars(end)[name] = value

        maze_type.__setattr__, maze_type.__delattr__ = watched_set, watched_delete
        copied = {"__reduce_ex__": lambda end, protocol: (point, (end.x, end.y))}
        self._end_type = type(point.__name__, (point,), {"__setattr__": watched_move, **copied})

    def arguments(self, spec: dict[str, Any], trace: bool) -> list[Any]:
        """A maze that is asked about twice running is the same object, unless it was changed."""
        is_intact, self._trace = not (self._change or trace), []
        if "field" in spec:
            self._maze, self._attributes, self._made_from, self._change = None, {}, None, None
            self._field = self._field if self._field == spec["field"] else spec["field"]
            return [self._field]
        if not (is_intact and self._made_from == (spec["rows"], spec["ends"])):
            self._build_maze(spec, trace)
        maze, point, self._change = self._maze, self.point, None
        self._shared = dict(vars(self._maze_type))
        arguments = [maze, *(point(x, y) for x, y in spec["points"])]
        if spec["path"]:
            arguments.append([point(x, y) for x, y in spec["path"]])
        return arguments

    def _build_maze(self, spec: dict[str, Any], trace: bool) -> None:
        rows, self._made_from = spec["rows"], (spec["rows"], spec["ends"])
        maze = self._maze_type(len(rows[0]), len(rows))
        row_type = self._tracing(spec["points"]) if trace else _Watched
        watched = _Watched(row_type(row.translate(self._squares)) for row in rows)
        watched.y = None
        for y, row in enumerate(watched):
            row.y = y
        start, goal = (end and self._end_type(*end) for end in spec["ends"])
        vars(maze).update(grid=watched, start=start, goal=goal)
        self._maze, self._attributes = maze, dict(vars(maze))

    def notes(self) -> dict[str, Any]:
        """What was seen during the call."""
        now, before = vars(self._maze) if self._attributes else {}, self._attributes
        # This catches writes that went round __setattr__.
        if len(now) != len(before) or not all(map(operator.is_, now.values(), before.values())):
            for name in {**self._attributes, **now}:
                if not _is_same(self._attributes.get(name, self), now.get(name, self)):
                    self._report(f"M.{name}", None)
        for name, old in self._shared.items() if self._attributes else ():
            if vars(self._maze_type).get(name) is not old:
                self._report(f"M.{name}", None)
        notes = {"change": self._change, "trace": self._trace}
        return {name: note for name, note in notes.items() if note}

    def provided(self, name: str) -> Callable[..., Any]:
        """A correct function to use in place of the student's."""

        def squares(M: Any, p: Any, q: Any, path: Any) -> list[grid.Square] | None:
            if M.is_blocked(p) or M.is_blocked(q):
                raise ValueError("p and q must be free squares")
            begun = [(square.x, square.y) for square in path or [p]]
            rows = tuple(map("".join, M.grid))
            rest = grid.route(_free_in(rows, self._free), begun[-1], (q.x, q.y), begun)
            return rest and begun[:-1] + rest

        def maze_path(M: Any, p: Any, q: Any, path: Any = None) -> list[Any] | None:
            found = squares(M, p, q, path)
            return found and [self.point(x, y) for x, y in found]

        def dist(M: Any, p: Any, q: Any) -> int | None:
            found = squares(M, p, q, None)
            return len(found) - 1 if found else None

        functions: dict[str, Callable[..., Any]] = {"maze_path": maze_path, "dist": dist}
        return functions[name]

    def _report(self, what: str, square: grid.Square | None) -> None:
        self._change = self._change or [what[:60], square, fold(self._stack())]

    def _tracing(self, ends: list[list[int]]) -> type[_Watched]:
        """Record the squares asked about, through the maze's methods or straight from its grid."""
        inside_library = 0

        def record(x: object, y: object, visit: int) -> None:
            if inside_library or type(x) is not int or type(y) is not int or abs(x) + abs(y) > 99:
                return
            # Checking p and q again at every level of the recursion would drown the search.
            again = not visit and [x, y] in ends and (x, y, 0) in self._trace
            if not again and len(self._trace) < _TRACE_LENGTH:
                self._trace.append((x, y, visit))

        def traced(method: Callable[..., Any], visit: int) -> Callable[..., Any]:
            def ask(maze: Any, p: Any) -> Any:
                nonlocal inside_library
                record(getattr(p, "x", None), getattr(p, "y", None), visit)
                inside_library += 1
                try:
                    return method(maze, p)
                finally:
                    inside_library -= 1

            return ask

        class Traced(_Watched):
            __slots__ = ()

            def __getitem__(self, index: Any) -> Any:
                record(index, self.y, 0)
                return list.__getitem__(self, index)

        for name, visit in ("is_free", 0), ("is_blocked", 0), ("free_neighbors", 1):
            setattr(self._maze_type, name, traced(getattr(self._maze_type, name), visit))
        return Traced


@lru_cache(maxsize=1)
def _free_in(rows: tuple[str, ...], free: str) -> set[grid.Square]:
    return {(x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square == free}


def _is_same(old: object, new: object) -> bool:
    return old is new or (type(old) is type(new) is int and old == new)
