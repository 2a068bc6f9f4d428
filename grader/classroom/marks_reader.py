"""Reading files of marks, and checking them against the class and the assignment."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from grader.assignment.model import Assignment
from grader.classroom.mark_entries import FORMAT, WHOLE_CLASS, in_force
from grader.classroom.mark_forms import (
    Adjustment,
    CommentOnLine,
    Entry,
    Form,
    Points,
    SavedEntry,
    Score,
    Text,
    Tick,
)
from grader.classroom.rubrics import Rubric, rubrics_of
from grader.errors import BadInput
from grader.immutable import immutable
from grader.migrations.marks import entries_from_format_1
from grader.results import shown
from grader.store.layout import MARKS, OVERRIDES
from grader.yamlfile import Document, Key, unknown

_MOST_SAVED_BYTES = 64 * 2**20
_FREE_TEXT = "comment", "reason", "text"


class _TypedScore(Points):
    seen: str = ""  # the digest of the work that the marker read


class _TypedStudent(Form):
    scores: dict[str, _TypedScore] = {}
    comment: Text = ""
    excused: bool | None = None
    adjust: Adjustment | None = None
    lines: list[CommentOnLine] = []


class _TypedFile(Form):
    format: Literal[1] = 1
    students: dict[Annotated[str, Field(min_length=1)], _TypedStudent | None] = {}


class _SavedFile(Form):
    format: Literal[2]
    entries: list[SavedEntry] = []


@immutable
class _Found:
    """An entry, and where it stands."""

    entry: Entry
    path: Path
    keys: tuple[Key, ...]

    @property
    def key(self) -> str:
        """Two markers can type the same thing, which has one id, and is still each one's own."""
        return f"{self.entry.id} {self.entry.by}" if self.entry.typed_in else self.entry.id

    def error(self, cause: str, *keys: Key) -> BadInput:
        return Document(self.path).error(cause, *self.keys, *keys)


def read_entries(
    paths: Iterable[Path], folder: Path, names: Mapping[str, str], assignment: Assignment
) -> dict[str, dict[str, Entry]]:
    found: dict[str, _Found] = {}
    for path in paths:
        for it in _read(path, path.relative_to(folder).as_posix()):
            first = found.setdefault(it.key, it)
            if not it.entry.typed_in and first.entry.as_data() != it.entry.as_data():
                raise it.error(
                    f"entry {it.entry.id} differs from its copy in {first.path}. Undo the edit, "
                    f"and change the mark on the marking page or in {OVERRIDES}."
                )
    by_student: dict[str, dict[str, Entry]] = {}
    for key in sorted(found):
        entry = found[key].entry
        by_student.setdefault(entry.student, {})[key] = entry
    rubrics, known = rubrics_of(assignment, by_student), {*names, WHOLE_CLASS}
    # What has been replaced may name a rubric item, or a student, that has since gone.
    for entries in by_student.values():
        for key, entry in in_force(entries).items():
            if entry.student not in known:
                raise _not_in_the_class(found[key], names)
            if entry.score:
                _check_score(entry.score, assignment.points, rubrics, found[key])
            if entry.tick:
                _check_tick(entry.tick, rubrics, found[key])
    return {id: entries for id, entries in by_student.items() if id in known}


def _read(path: Path, name: str) -> list[_Found]:
    if name != OVERRIDES and (saved := _as_the_page_wrote_it(path)):
        return _saved_entries(saved, path)
    document = Document(path)
    if name != OVERRIDES and not document.text:
        raise BadInput(f"{path}: is empty, as a failed download or copy is; replace or delete it")
    document.refuse_cut_text(_FREE_TEXT)
    if document.format == FORMAT:
        if name == OVERRIDES:
            raise document.error(f"format {FORMAT} is for files in {MARKS}/; use 1 here", "format")
        return _saved_entries(document.read(_SavedFile, FORMAT), path)
    students = document.read(_TypedFile, FORMAT).students
    data = {id: _with_plain_spaces(said.model_dump()) for id, said in students.items() if said}
    return [_Found(Entry(**it), path, keys) for keys, it in entries_from_format_1(data, name)]


def _as_the_page_wrote_it(path: Path) -> _SavedFile | None:
    """The page writes the JSON form of YAML, which is far quicker to read, and files pile up."""
    try:
        if path.stat().st_size > _MOST_SAVED_BYTES:
            return None
        return _SavedFile.model_validate(json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError):
        return None  # reading it as YAML gives the line and the cause


def _saved_entries(file: _SavedFile, path: Path) -> list[_Found]:
    return [
        _Found(Entry.model_construct(**dict(entry)), path, ("entries", number))
        for number, entry in enumerate(file.entries)
    ]


def _with_plain_spaces(data: Any, key: str = "") -> Any:
    """Words pasted from a web page may be joined by no-break spaces, and would never wrap."""
    if isinstance(data, dict):
        return {name: _with_plain_spaces(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_with_plain_spaces(item) for item in data]
    return data.replace("\xa0", " ") if key in _FREE_TEXT else data


def _not_in_the_class(found: _Found, names: Mapping[str, str]) -> BadInput:
    """No id is suggested: one that looks alike is a classmate's."""
    id = found.entry.student
    called = [known for known, name in names.items() if name.casefold() == id.casefold()]
    if called:
        cause = f'"{id}" is a name; use the id, {" or ".join(called)}'
    else:
        cause = f'unknown student "{id}": nobody in the class has that id; see grades.csv'
    return Document(found.path).error(cause, *found.keys[:2])


def _check_tick(tick: Tick, rubrics: Mapping[str, Rubric], found: _Found) -> None:
    if tick.problem not in rubrics:
        raise found.error(unknown("problem marked by hand", tick.problem, rubrics))
    if tick.item not in rubrics[tick.problem].items:
        raise found.error(unknown("rubric item", tick.item, rubrics[tick.problem].items))


def _check_score(
    score: Score, most: Mapping[str, float], rubrics: Mapping[str, Rubric], found: _Found
) -> None:
    problem, by_hand = score.problem, rubrics.get(score.problem)
    if problem not in most:
        raise found.error(unknown("problem", problem, most))
    if (score.score is None) == (score.rubric is None):
        raise found.error("give either a `score` or a `rubric`" if by_hand else "score is missing")
    if score.score is not None and score.score > most[problem]:
        raise found.error(f"{problem} is worth at most {shown(most[problem])}")
    if by_hand:
        for number, item in enumerate(score.rubric or ()):
            if item not in by_hand.items:
                raise found.error(unknown("rubric item", item, by_hand.items), "rubric", number)
    elif score.rubric is not None:
        raise found.error(f"{problem} is not marked by hand, so give a `score`", "rubric")
    elif not score.reason:
        raise found.error("reason is missing, or is too short")
