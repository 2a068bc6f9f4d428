"""A counterexample's maze as pictures: what each one shows, and how it looks as text."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import field, replace
from itertools import groupby, pairwise, zip_longest

from grader.immutable import immutable
from grader.report.text import literal
from grader.results import Counterexample, Square

_WALLS = re.compile("#+")
_MOST_COLUMNS = 40  # beyond that, a terminal gets one character for each square


@immutable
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

    @property
    def arrows(self) -> str:
        """An arrowhead on each step, as one SVG path. Steps there and back keep to their right."""
        steps = dict.fromkeys(step for step in pairwise(self.path) if step[0] != step[1])
        heads = []
        for a, b in steps:
            dx, dy = ((b[i] - a[i]) / math.dist(a, b) for i in (0, 1))
            aside = 0.24 if (b, a) in steps else 0
            x, y = (a[0] + b[0]) / 2 - aside * dy, (a[1] + b[1]) / 2 + aside * dx
            corners = (
                f"{x + ahead * dx - right * dy:.2f} {y + ahead * dy + right * dx:.2f}"
                for ahead, right in ((0.14, 0), (-0.12, 0.15), (-0.12, -0.15))
            )
            heads.append(f"M{' '.join(corners)}z")
        return "".join(heads)

    @property
    def is_mark_outside(self) -> bool:
        x, y = self.mark or (0, 0)
        return not (0 <= x < len(self.rows[0]) and 0 <= y < len(self.rows))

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


def _order(shown: Counterexample) -> str:
    """Where a path has a stop on the way, its squares do not tell which comes first."""
    named, path = labels(shown), shown.right_path
    if len(named) < 3 or not path or path[0] not in named or path[-1] not in named:
        return ""
    stops = [name for name, _ in groupby(named[at] for at in path if at in named)]
    return f": {' to '.join(stops)}" if len(stops) > 2 else ""


def pictures(shown: Counterexample) -> list[Picture]:
    numbers, named = {(x, y): steps for x, y, steps in shown.numbers}, labels(shown)
    plain = Picture("The maze", shown.maze, named, thin=shown.thin)
    theirs = replace(plain, mark=shown.mark, is_theirs=True)
    right = replace(plain, caption=f"A right path{_order(shown)}", path=shown.right_path)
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
    elif shown.mark and shown.maze:
        found = [replace(theirs, caption="The square in question")]
    else:
        found = []
    if shown.right_path or numbers:
        return [*found, right]
    return found if found or not shown.maze else [plain]


def as_text(shown: Counterexample) -> list[str]:
    """In ASCII, which every console can print."""
    blocks = [_block(picture) for picture in pictures(shown)]
    width = max((len(line) for block in blocks for line in block), default=0) + 4
    key = [_key(pictures(shown))] if blocks else []
    if width * len(blocks) > 90:
        return [line for block in blocks for line in block] + key
    beside = zip_longest(*blocks, fillvalue="")
    return ["".join(part.ljust(width) for part in parts).rstrip() for parts in beside] + key


def _key(drawn: list[Picture]) -> str:
    signs = {
        "| and --- walls": any(it.thin for it in drawn),
        "# wall": any(not it.thin and "#" in "".join(it.rows) for it in drawn),
        "* path": any(it.path and not it.numbers for it in drawn),
        "o looked at": any(it.looked for it in drawn),
        "[ ] first bad step": any(it.mark and it.path and not it.is_mark_outside for it in drawn),
        "[!] first bad step, off the grid": any(it.is_mark_outside for it in drawn),
        "[ ] where it goes wrong": any(it.mark and not it.path for it in drawn),
    }
    used = [sign for sign, is_used in signs.items() if is_used]
    tiles = {tile for it in drawn for tile in it.tiles.values()} - {sign[0] for sign in used}
    if tiles:
        used.append(f"{' '.join(sorted(tiles))} as in the handout")
    return f"Key: {'   '.join(['. free', *used])}"


def _square_writer(picture: Picture) -> Callable[[int, int], str]:
    on_path, looked, tiles = set(picture.path), set(picture.looked), picture.tiles

    def square(x: int, y: int) -> str:
        is_wall, label = picture.rows[y][x] == "#", picture.labels.get((x, y), "")
        tile = literal(tiles.get((x, y), ""))[:1]
        if (x, y) == picture.mark:
            return f"[{label[:1] or tile or ('#' if is_wall else '!')}]"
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
        if x % 2:
            return "---" if is_wall else "   "
        return ("|" if is_wall else " ") if y % 2 else "+"

    return thin_square if picture.thin else square


def _block(picture: Picture) -> list[str]:
    square = _square_writer(picture)
    columns, height = range(len(picture.rows[0])), len(picture.rows)
    # The middle of the first square is `left` characters in, and `edges` lines down.
    if picture.thin:
        rows = ("".join(square(x, y) for x in columns) for y in range(height))
        lines = [f"{y // 2 if y % 2 else '':>2} {row}" for y, row in enumerate(rows)]
        top = ["   " + "".join(f"{x:>3} " for x in range(len(columns) // 2))]
        left, across, edges = 3, 2, 0
    elif len(columns) > _MOST_COLUMNS:
        lines = ["".join(square(x, y)[1] for x in columns) for y in range(height)]
        top, left, across, edges = [], 0, 1, 0
    else:
        edge = "   +" + "---" * len(columns) + "+"
        rows = (f"{y:>2} |{''.join(square(x, y) for x in columns)}|" for y in range(height))
        lines, top = [edge, *rows, edge], ["    " + "".join(f"{x:>2} " for x in columns)]
        left, across, edges = 5, 3, 1
    if picture.mark and picture.is_mark_outside:
        x, y = picture.mark
        if not 0 <= y < height:
            lines.insert(0 if y < 0 else len(lines), "[!]".rjust(left + across * x + 2))
        elif x < 0:
            lines = [f"   {line}" for line in lines]
            lines[y + edges] = f"[!]{lines[y + edges][3:]}"
            top = [f"   {line}" for line in top]
        else:
            lines[y + edges] += "[!]"
    return [picture.caption, *top, *lines]
