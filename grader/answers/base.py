"""What every type of answer can do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, Final

from grader import values
from grader.cases import Wrong, beaten_by
from grader.immutable import immutable
from grader.mazes.grid import Square
from grader.mazes.maze import Maze

if TYPE_CHECKING:
    from grader.mistakes.evidence import Mistake

UNSET: Final[Any] = object()
Symbols = Callable[[Maze], list[list[Any]]]


@immutable
class Sketch:
    """What to draw on a counterexample, beyond its tiles and points."""

    right_path: Sequence[Square] = ()
    their_path: Sequence[Square] = ()
    numbers: Mapping[Square, int] = field(default_factory=dict)
    their_maze: Sequence[str] = ()


class Answer:
    """`raw` is what the code gave. `got` and `expected` are what `read` makes of that."""

    if_none: Any = UNSET  # what stands for "there is none": a value, or an exception to raise
    none_text: str | None = None  # what is printed for that, if the answer is printed
    points: tuple[str, ...] = ()  # those that it needs the maze to have
    mistakes: Sequence["Mistake"] = ()
    needs_check = False
    is_shaped = True  # whatever `read` gives has one known shape

    def read(self, raw: Any, maze: Maze) -> Any:
        """Raises Wrong unless it has the shape that was asked for."""
        return raw

    def check(self, maze: Maze, got: Any, expected: Any) -> None:
        """Raises Wrong."""

    def describe(self, maze: Maze, expected: Any) -> str:
        return values.show(expected)

    def show(self, raw: Any) -> str:
        return values.show(raw)

    def shown(self, returned: Any) -> str:
        return self.show(self.unwrapped(returned))

    def sketch(self, maze: Maze, raw: Any, expected: Any) -> Sketch:
        """`raw` may have any shape at all."""
        return Sketch()

    def parse(self, text: str) -> Any:
        """The raw answer in printed text. Raises ValueError."""
        return "\n".join(line.rstrip() for line in text.strip("\n").split("\n")).rstrip()

    def unwrapped(self, returned: Any) -> Any:
        """The raw answer in what came back."""
        return returned

    def stated(self, data: Any, expected: Any) -> Any:
        """The raw answer in what an instructor wrote in YAML."""
        return data

    def store(self, expected: Any) -> Any:
        return values.store(expected)

    def load(self, data: Any) -> Any:
        return values.load(data)

    def take_symbols(self, symbols: Symbols) -> None:
        """Learn how the maze is written in what the call is given."""

    @property
    def error_if_none(self) -> str:
        is_error = isinstance(self.if_none, type) and issubclass(self.if_none, BaseException)
        return str(self.if_none.__name__) if is_error else ""

    def says_none(self, raw: Any) -> bool:
        return (
            self.if_none is not UNSET and not self.error_if_none and values.same(raw, self.if_none)
        )

    def or_none(self) -> str:
        """Ends a sentence that says what an answer must be."""
        if self.none_text is not None:
            return f', or "{self.none_text}" for none.'
        is_value = self.if_none is not UNSET and not self.error_if_none
        return f", or {values.show(self.if_none)} where there is none." if is_value else "."


class Several(Answer):
    """A tuple of answers, such as a length and a path, or what is returned and an argument."""

    def __init__(self, *parts: Answer) -> None:
        if len(parts) < 2 or not all(isinstance(part, Answer) for part in parts):
            raise TypeError("give two or more answers, as in Several(Number(), Path('S', 'E'))")
        self._parts = parts
        self.points = tuple(name for part in parts for name in part.points)
        self.needs_check = any(part.needs_check for part in parts)

    def read(self, raw: Any, maze: Maze) -> Any:
        if not self._has_parts(raw):
            raise Wrong(f"The answer must have {len(self._parts)} parts.", kind="type")
        return tuple(part.read(item, maze) for part, item in zip(self._parts, raw, strict=True))

    def check(self, maze: Maze, got: Any, expected: Any) -> None:
        each = zip(self._parts, got, expected, strict=True)
        if beats := max(beaten_by(part.check, maze, theirs, right) for part, theirs, right in each):
            raise Wrong(beats, beats_reference=True)

    def describe(self, maze: Maze, expected: Any) -> str:
        if expected is None:
            return "None"
        pairs = zip(self._parts, expected, strict=True)
        return ", and ".join(part.describe(maze, right) for part, right in pairs)

    def sketch(self, maze: Maze, raw: Any, expected: Any) -> Sketch:
        items = raw if self._has_parts(raw) else [None] * len(self._parts)
        each = zip(self._parts, items, expected or items, strict=True)
        sketches = (
            [part.sketch(maze, item, right) for part, item, right in each] if expected else []
        )
        return next((it for it in reversed(sketches) if any(vars(it).values())), Sketch())

    def store(self, expected: Any) -> Any:
        return [part.store(item) for part, item in zip(self._parts, expected, strict=True)]

    def load(self, data: Any) -> Any:
        return data and tuple(p.load(item) for p, item in zip(self._parts, data, strict=True))

    def take_symbols(self, symbols: Symbols) -> None:
        for part in self._parts:
            part.take_symbols(symbols)

    def _has_parts(self, raw: Any) -> bool:
        return values.is_sequence(raw) and len(raw) == len(self._parts)
