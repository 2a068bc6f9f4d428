"""A counterexample's maze as pictures: what each one shows, and how it looks as text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from grader.report.text import literal
from grader.results import Counterexample, Square

_WALLS = re.compile("#+")
_MOST_COLUMNS = 40  # beyond that, a terminal gets one character for each square


@dataclass(frozen=True)
class Picture:
    caption: str
    rows: Sequence[str]
    labels: dict[Square, str]
    path: Sequence[Square] = ()
    mark: Square | None = None
    numbers: dict[Square, int] = field(default_factory=dict)
    is_theirs: bool = False
    looked: Sequence[Square] = ()
    thin: bool = False

    @property
    def wall_runs(self) -> str:
        """The walls as one SVG path: of blocks, or where they are thin of lines."""
        across = [
            (m.start(), y, len(m[0]))
            for y, row in enumerate(self.rows)
            for m in _WALLS.finditer(row)
        ]
        if not self.thin:
            return "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in across)
        columns = map("".join, zip(*self.rows, strict=True))
        down = [
            (x, m.start(), len(m[0])) for x, it in enumerate(columns) for m in _WALLS.finditer(it)
        ]
        lines = [f"M{x}.5 {y}.5h{length - 1}" for x, y, length in across]
        return "".join(lines + [f"M{x}.5 {y}.5v{length - 1}" for x, y, length in down])

    @property
    def tiles(self) -> dict[Square, str]:
        """The problem's own, and the student's marks."""
        squares = (((x, y), tile) for y, row in enumerate(self.rows) for x, tile in enumerate(row))
        return {at: tile for at, tile in squares if tile not in "#. " and at not in self.labels}

    def axis(self, length: int) -> dict[int, int]:
        """The number to write at each place along a side."""
        every = 1 if length <= 41 else 10
        places = range(1, length, 2) if self.thin else range(length)
        return {at: number for number, at in enumerate(places) if number % every == 0}


def labels(shown: Counterexample) -> dict[Square, str]:
    found: dict[Square, str] = {}
    for name, square in shown.points.items():
        if name not in shown.unlabelled:
            found[square] = found.get(square, "") + name[0]
    return found


def pictures(shown: Counterexample) -> list[Picture]:
    numbers, named = {(x, y): steps for x, y, steps in shown.numbers}, labels(shown)
    plain = Picture("The maze", shown.maze, named, thin=shown.thin)
    theirs = replace(plain, mark=shown.mark, is_theirs=True)
    right = replace(plain, caption="A right path", path=shown.right_path)
    if numbers:
        start = named.get(min(numbers, key=numbers.__getitem__), "the start")
        right = replace(right, caption=f"Steps from {start}", numbers=numbers)
    if shown.looked:
        found = [replace(theirs, caption="The squares looked at", looked=shown.looked)]
    elif shown.their_maze:
        caption = "Your marks" if shown.maze else "Your maze"
        found = [replace(theirs, caption=caption, rows=shown.their_maze)]
    elif shown.their_path:
        found = [replace(theirs, caption="The path returned", path=shown.their_path)]
    else:
        found = [replace(theirs, caption="The square in question")] * bool(
            shown.mark and shown.maze
        )
    if shown.right_path or numbers:
        return [*found, right]
    return found or [plain] * bool(shown.maze)


def as_text(shown: Counterexample) -> list[str]:
    """In ASCII, which every console can print."""
    blocks = [_block(picture) for picture in pictures(shown)]
    width = max((len(line) for block in blocks for line in block), default=0) + 4
    if width * len(blocks) > 90:
        return [line for block in blocks for line in block]
    beside = zip_longest(*blocks, fillvalue="")
    return ["".join(part.ljust(width) for part in parts).rstrip() for parts in beside]


def _block(picture: Picture) -> list[str]:
    on_path, looked, tiles = set(picture.path), set(picture.looked), picture.tiles

    def square(x: int, y: int) -> str:
        is_wall, label = picture.rows[y][x] == "#", picture.labels.get((x, y), "")
        tile = literal(tiles.get((x, y), ""))[:1]
        if (x, y) == picture.mark:
            return f"[{label[:1] or tile or '!#'[is_wall]}]"
        if label:
            return label.center(3, "#" if is_wall else " ")
        if is_wall:
            return "###"
        if (x, y) in picture.numbers and not tile:
            return f"{picture.numbers[x, y]:>2}".ljust(3)
        sign = "o" if (x, y) in looked else "*" if (x, y) in on_path else ""
        return f"{sign or ' '}{tile} " if tile else f" {sign or '.'} "

    def thin_square(x: int, y: int) -> str:
        if x % 2 and y % 2:
            return square(x, y)
        is_wall = picture.rows[y][x] == "#"
        return ("---" if is_wall else "   ") if x % 2 else " |"[is_wall] if y % 2 else "+"

    columns, height = range(len(picture.rows[0])), len(picture.rows)
    key = ", [ ] the bad step" * bool(picture.mark and picture.path)
    key = f" (*{key})" if picture.path and not picture.numbers else " (o)" * bool(looked)
    if picture.thin:
        lines = ("".join(thin_square(x, y) for x in columns) for y in range(height))
        numbered = (f"{y // 2 if y % 2 else '':>2} {line}" for y, line in enumerate(lines))
        return [
            picture.caption + key,
            "   " + "".join(f"{x:>3} " for x in range(len(columns) // 2)),
            *numbered,
        ]
    if len(columns) > _MOST_COLUMNS:
        return [
            picture.caption + key,
            *("".join(square(x, y)[1] for x in columns) for y in range(height)),
        ]
    edge = "   +" + "---" * len(columns) + "+"
    return [
        picture.caption + key,
        "    " + "".join(f"{x:>2} " for x in columns),
        edge,
        *(f"{y:>2} |{''.join(square(x, y) for x in columns)}|" for y in range(height)),
        edge,
    ]
