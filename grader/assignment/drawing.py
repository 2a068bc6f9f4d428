"""Reading a maze that is drawn as text in YAML."""

import re

import yaml

from grader.assignment.schema import CaseEntry
from grader.errors import BadInput
from grader.mazes.kind import Kind, Unfit
from grader.mazes.puzzle import MAZE_ENDS, Puzzle
from grader.yamlfile import Document

_ROW_AS_COMMENT = re.compile(r"(?:^|\s)(#[#.pqxSE]*)\s*(?:[,\]}].*)?$")


def refuse_lost_rows(document: Document) -> None:
    """YAML takes an unquoted row that begins with # for a comment, and would drop it silently."""
    lines = document.text.split("\n")
    for keys, (key, value) in document.entries.items():
        if keys[-1] != "maze" or keys[-2:-1] == ("problems",):
            continue
        first, is_quoted = key.start_mark.line, bool(getattr(value, "style", None))
        if is_quoted or (isinstance(value, yaml.SequenceNode) and value.flow_style):
            first = max(first, value.end_mark.line + bool(value.end_mark.column))  # or an alias
        for number, line in enumerate(lines[first:], first):
            indent = len(line) - len(line.lstrip(" -"))
            if number > key.start_mark.line and line.strip() and indent <= key.start_mark.column:
                break
            row = _ROW_AS_COMMENT.search(line)
            if row and not line[: row.start()].count('"') % 2:
                raise BadInput(
                    f"{document.path}:{number + 1}: YAML reads the row {row[1]} as a comment, "
                    "because it begins with #. Put it in quotes, or write `maze: |` with the rows "
                    "lined up below it."
                )


class BadRow(Unfit):
    def __init__(self, cause: str, row: int) -> None:
        super().__init__(cause)
        self.row = row


def read_puzzle(entry: CaseEntry, kind: Kind) -> Puzzle:
    rows = entry.maze.split() if isinstance(entry.maze, str) else [r.strip() for r in entry.maze]
    if not rows or not rows[0]:
        raise Unfit("the maze has no squares")
    points = {}
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            cause = f"row {y + 1} has {len(row)} squares and row 1 has {len(rows[0])}"
            raise BadRow(f"the maze is ragged: {cause}", y)
        for x, letter in enumerate(row):
            if letter in points:
                raise BadRow(f"{letter} is drawn twice", y)
            if letter in kind.letters:
                points[letter] = x, y
            elif letter not in "#.":
                allowed = " ".join(["#", ".", *kind.letters])
                raise BadRow(f'"{letter}" is not a square of this maze; use {allowed}', y)
    for name in *"pqx", *MAZE_ENDS:
        if square := getattr(entry, name):
            if name not in (*kind.letters, *MAZE_ENDS):
                raise Unfit(f"this problem has no point {name}")
            if points.setdefault(name, square) != square:
                raise Unfit(f"{name} is drawn at {list(points[name])} but stated at {list(square)}")
    if missing := [letter for letter in kind.letters if letter not in points]:
        raise Unfit(f"the maze has no {missing[0]}; draw it in")
    in_order = {name: points[name] for name in (*kind.letters, *MAZE_ENDS) if name in points}
    puzzle = Puzzle(tuple(re.sub("[^#]", ".", row) for row in rows), in_order, tuple(entry.path))
    if outside := [name for name, square in points.items() if not puzzle.holds(square)]:
        raise Unfit(f"{outside[0]} is off the maze; [0, 0] is the top left")
    return puzzle
