"""A counterexample's maze as pictures: what each one shows, and how it looks as text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from grader.results import Counterexample, Square


@dataclass(frozen=True)
class Picture:
    caption: str
    rows: Sequence[str]
    labels: dict[Square, str]
    path: Sequence[Square] = ()
    mark: Square | None = None
    numbers: dict[Square, int] = field(default_factory=dict)
    is_theirs: bool = False

    @property
    def wall_runs(self) -> str:
        """The walls as one SVG path."""
        runs = []
        for y, row in enumerate(self.rows):
            for x, square in enumerate(row):
                if square == "#" and row[x - 1 : x] != "#":
                    length = len(row[x:]) - len(row[x:].lstrip("#"))
                    runs.append(f"M{x} {y}h{length}v1h-{length}z")
        return "".join(runs)


def labels(shown: Counterexample) -> dict[Square, str]:
    found: dict[Square, str] = {}
    for name, square in shown.points.items():
        if len(name) == 1:
            found[square] = found.get(square, "") + name
    return found


def maze_ends(shown: Counterexample) -> str:
    """A Maze's own start and goal, where the counterexample needs them to be set."""
    ends = [f"M.{name} is ({x},{y})" for name, (x, y) in shown.points.items() if len(name) > 1]
    return " and ".join(ends)


def replay(shown: Counterexample) -> dict[str, object]:
    """The student's own search, for the player."""
    named = [(x, y, label) for (x, y), label in labels(shown).items()]
    return {"rows": shown.maze, "labels": named, "steps": shown.trace}


def pictures(shown: Counterexample) -> list[Picture]:
    numbers = {(x, y): steps for x, y, steps in shown.numbers}
    caption = "Steps from S" if numbers else "A right path" if shown.right_path else "The maze"
    right = Picture(caption, shown.maze, labels(shown), shown.right_path, numbers=numbers)
    if not (shown.their_path or shown.mark):
        return [right]
    caption = "The path returned" if shown.their_path else "The square that changed"
    theirs = Picture(caption, shown.maze, labels(shown), shown.their_path, shown.mark, {}, True)
    return [theirs, right] if shown.right_path else [theirs]


def as_text(shown: Counterexample) -> list[str]:
    """In ASCII, which every console can print."""
    blocks = [_block(picture) for picture in pictures(shown)]
    width = max(len(line) for block in blocks for line in block) + 4
    if width * len(blocks) > 90:
        return [line for block in blocks for line in block]
    beside = zip_longest(*blocks, fillvalue="")
    return ["".join(part.ljust(width) for part in parts).rstrip() for parts in beside]


def _block(picture: Picture) -> list[str]:
    def square(x: int, y: int) -> str:
        is_wall, label = picture.rows[y][x] == "#", picture.labels.get((x, y), "")
        if (x, y) == picture.mark:
            return f"[{label[:1] or '!'}]"
        if label:
            return label.center(3, "#" if is_wall else " ")
        if is_wall:
            return "###"
        if (x, y) in picture.numbers:
            return f"{picture.numbers[x, y]:>2}".ljust(3)
        return " * " if (x, y) in picture.path else " . "

    columns = range(len(picture.rows[0]))
    key = ", [ ] the first bad step" * bool(picture.mark and picture.path)
    key = f" (*{key})" if picture.path and not picture.numbers else ""
    edge = "   +" + "---" * len(columns) + "+"
    return [
        picture.caption + key,
        "    " + "".join(f"{x:>2} " for x in columns),
        edge,
        *(f"{y:>2} |{''.join(square(x, y) for x in columns)}|" for y in range(len(picture.rows))),
        edge,
    ]
