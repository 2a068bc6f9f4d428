"""Taking a course's own maze files, and the answers beside them, as cases."""

import contextlib
import json
import re
import string
from pathlib import Path
from typing import Any

from grader import given
from grader.answers import Printed
from grader.assignment.exercise import Exercise
from grader.assignment.schema import CaseEntry, CaseFolder
from grader.errors import BadInput
from grader.immutable import immutable
from grader.problem.definition import Problem
from grader.yamlfile import Key, Place, unknown

_ANSWERS = ".out", ".ans", ".expected"
_NOT_MAZES = re.compile(r"\..*|readme(\..*)?|thumbs\.db|desktop\.ini", re.IGNORECASE)
_MOST_FILES, _MOST_BYTES = 500, 4 * 2**20


@immutable
class CaseFile:
    path: Path
    answer_path: Path | None
    entry: CaseEntry
    points: float | None

    @property
    def paths(self) -> list[Path]:
        return [self.path, *filter(None, [self.answer_path])]

    @property
    def rule(self) -> str:
        return re.sub(r"[^A-Za-z0-9_-]+", "-", self.path.stem)

    def at(self, *keys: Key) -> "CaseFile":
        path = self.answer_path if keys == ("expected",) and self.answer_path else self.path
        return CaseFile(path, None, self.entry, self.points)

    def error(self, cause: str) -> BadInput:
        return BadInput(f"{self.path}: {cause}")


def read_case_folder(
    folder: Path, stated: CaseFolder, exercise: Exercise, place: Place
) -> list[CaseFile]:
    if not folder.is_dir():
        raise place.error(f"{folder} is not a folder")
    paths = [it for it in sorted(folder.iterdir()) if it.is_file()]
    paths = [it for it in paths if not _NOT_MAZES.fullmatch(it.name)]
    answers = {it.stem: it for it in paths if it.suffix.lower() in _ANSWERS}
    mazes = [it for it in paths if it.suffix.lower() not in _ANSWERS]
    if not 0 < len(mazes) <= _MOST_FILES:
        raise place.error(f"{folder} must hold from 1 to {_MOST_FILES} maze files")
    if alone := answers.keys() - {it.stem for it in mazes}:
        raise BadInput(f"{answers[min(alone)]}: is an answer, and there is no maze of that name")
    points = _points_by_file(stated.points, mazes, place.at("points"))
    files, taken = [], {*exercise.problem.all_rules, *exercise.case_rules}
    for path in mazes:
        entry = _entry(path, answers.get(path.stem), stated, exercise.problem)
        files.append(file := CaseFile(path, answers.get(path.stem), entry, points.get(path)))
        if file.points is not None and file.rule in taken:
            raise file.error(f"there is a rule called {file.rule} already, so rename this file")
        taken.add(file.rule)
    return files


def _points_by_file(
    stated: float | dict[str, float] | None, mazes: list[Path], place: Place
) -> dict[Path, float]:
    if not isinstance(stated, dict):
        return {} if stated is None else dict.fromkeys(mazes, stated)
    by_name = {name: path for path in mazes for name in (path.stem, path.name)}
    if name := next((name for name in stated if name not in by_name), None):
        raise place.at(name).error(unknown("file", name, [path.name for path in mazes]))
    return {by_name[name]: points for name, points in stated.items()}


def _text_of(path: Path) -> str:
    if path.stat().st_size > _MOST_BYTES:
        raise BadInput(f"{path}: is over the limit of {_MOST_BYTES // 2**20} MB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError):
        raise BadInput(f"{path}: is not a file of UTF-8 text") from None


def _entry(path: Path, answer: Path | None, stated: CaseFolder, problem: Problem) -> CaseEntry:
    grids = [it for it in problem.views if isinstance(it, given.Grid)]
    view = next((it for it in grids if isinstance(it, given.Text)), None)
    tiles = stated.tiles or (view or next(iter(grids), given.Grid())).tiles
    ours = {str(symbol): tile for tile, symbol in tiles.items()}
    try:
        lines, fields = _split(_text_of(path), view.layout if view else "{maze}", " " in ours)
        rows = _rows(lines, ours, view.sep if view else "")
        for side, length in ("height", len(rows)), ("width", len(rows[0])):
            if fields.pop(side, length) != length:
                raise ValueError(f"the {side} that it states is not that of its maze, {length}")
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None
    facts: dict[str, Any] = {"maze": rows, "name": path.name, "hidden": stated.hidden}
    facts["points"] = {name: _square(name, fields) for name in view.points_passed} if view else {}
    facts["values"] = {name: value for name, value in fields.items() if "." not in name}
    if answer:
        facts["expected"] = _stated_answer(_text_of(answer), problem)
    return CaseEntry(**facts, turned=False)


def _split(text: str, layout: str, has_spaces: bool) -> tuple[list[str], dict[str, Any]]:
    """The lines of the maze, and the fields on the lines before and after it."""
    lines = text.strip("\n").split("\n") if has_spaces else text.strip().split("\n")
    head, _, tail = layout.strip("\n").partition("{maze}")
    first, end = head.count("\n"), len(lines) - tail.count("\n")
    parts = list(string.Formatter().parse(f"{head} {tail}"))
    pattern = "".join(
        r"\s*".join(["", *map(re.escape, words.split()), ""]) + (r"([\w.-]+)\b" if name else "")
        for words, name, *_ in parts
    )
    found = re.fullmatch(pattern, "\n".join([*lines[:first], *lines[end:]]))
    if not found or first >= end:
        raise ValueError(f"it is not laid out as students' input is, which is {layout!r}")
    names = [name for _, name, *_ in parts if name]
    return lines[first:end], dict(zip(names, map(_plain, found.groups()), strict=True))


def _plain(word: str) -> Any:
    with contextlib.suppress(ValueError):
        return json.loads(word)
    return word


def _rows(lines: list[str], ours: dict[str, str], sep: str) -> list[str]:
    if " " in ours and not sep:  # an editor drops the spaces at the end of a line
        symbols = [list(line.ljust(max(map(len, lines)))) for line in lines]
    elif sep or re.search(r"\S[ ,\t]+\S", lines[0]):
        symbols = [line.replace(sep.strip() or ",", " ").split() for line in lines]
    else:
        symbols = [list(line.strip()) for line in lines]
    rows = [[ours.get(symbol, symbol) for symbol in row] for row in symbols]
    if odd := next((it for row in rows for it in row if len(it) != 1 or it.isspace()), None):
        raise ValueError(f'"{odd}" is not a square of this maze; name it under `tiles`')
    return list(map("".join, rows))


def _square(name: str, fields: dict[str, Any]) -> tuple[Any, Any]:
    def either(one: str, other: str) -> Any:
        found = fields.get(f"{name}.{one}", fields.get(f"{name}.{other}"))
        return found if type(found) is int else -1

    return either("x", "column"), either("y", "row")


def _stated_answer(text: str, problem: Problem) -> Any:
    if isinstance(problem.answer, Printed):
        return text
    for read in json.loads, problem.answer.parse:
        with contextlib.suppress(ValueError):
            return json.loads(json.dumps(read(text)))
    return text.strip()
