"""Finding what people have decided: overrides.yaml, and every file under marks/."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.store.layout import MARKS, OVERRIDES

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry

_LEFT_BY_DESKTOPS = "Thumbs.db", "desktop.ini", "__MACOSX"
_BEING_WRITTEN = ".crswap"  # Chrome's ending for a file that the marking page is saving


def read_marks(
    folder: Path, names: Mapping[str, str], assignment: Assignment
) -> dict[str, dict[str, Entry]]:
    """The entries of each student and of WHOLE_CLASS, the replaced ones too, once each.

    `names` are everyone's, by id.
    """
    if not (paths := list(_files(folder))):
        return {}
    from grader.classroom.marks_reader import read_entries  # which needs PyYAML and Pydantic

    return read_entries(paths, folder, names, assignment)


def _files(folder: Path) -> Iterator[Path]:
    if (folder / OVERRIDES).exists():
        yield folder / OVERRIDES
    if (folder / MARKS).is_dir():
        yield from _files_under(folder / MARKS, set())


def _files_under(folder: Path, visited: set[Path]) -> Iterator[Path]:
    visited.add(folder.resolve())
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise BadInput(f"{folder}: cannot be read: {error.strerror}") from error
    for path in paths:
        if path.name.startswith(".") or path.name in _LEFT_BY_DESKTOPS:
            continue
        if path.is_dir():
            if path.resolve() not in visited:
                yield from _files_under(path, visited)
        elif path.suffix.lower() in (".yaml", ".yml"):
            yield path
        elif (
            path.suffix != _BEING_WRITTEN
        ):  # passing it over could lose a marker's work without a word
            raise BadInput(f"{path}: is not a marks file; end its name in .yaml, or move it away")
