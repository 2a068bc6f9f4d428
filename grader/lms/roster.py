"""Telling the students of a class apart."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import replace
from pathlib import Path

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.immutable import immutable
from grader.intake import limits
from grader.intake.choice import (
    DOCUMENTS,
    OTHER_ARCHIVES,
    asked_name,
    defines_a_function,
    is_asked_for,
)
from grader.intake.submission import Submission, gather
from grader.intake.tree import (
    Node,
    Refused,
    Unreadable,
    flatten,
    in_class_zip,
    is_clutter,
    is_only_an_environment,
    on_disk,
)
from grader.languages import guess_language
from grader.lms import downloads
from grader.lms.piece import Piece
from grader.results import Student

_WRAPPERS = 3  # folders that may be wrapped round a download


@immutable
class Entry:
    """One student's newest attempt, not yet read."""

    id: str
    student: Student
    nodes: tuple[Node, ...]
    has_earlier: bool = False
    uploads: tuple[Student, ...] = ()  # Canvas has a prefix for each file
    is_added: bool = False  # by hand, and so named after its student

    def read(self, assignment: Assignment) -> Submission:
        found = gather(self.id, self.student, self.nodes, assignment)
        top = found.file.partition("/")[0]
        fitting = [it for it in self.uploads if it.upload == top] or [
            it for it in self.uploads if asked_name(it.upload, assignment)
        ]
        if fitting:
            found = replace(found, student=replace(fitting[-1], late=self.student.late))
        if found.trouble and self.has_earlier:
            return replace(
                found, trouble=f"{found.trouble} This is the newest of several attempts."
            )
        # A loose file has to be named after its student, so its name tells nothing about them.
        is_loose = self.is_added and any(node.name == found.file for node in self.nodes)
        return replace(found, is_well_named=True) if is_loose else found


def find_students(
    path: Path,
    assignment: Assignment,
    output: Path | None = None,
    known: Container[str] = (),
    enrolled: Mapping[str, Student] | None = None,
) -> tuple[list[Entry], list[str]]:
    """The students in a class, and the names of the files in it that are nobody's work.

    A folder whose name is a `known` id is that student's own. `enrolled` holds Canvas's users.
    """
    try:
        is_one_student = path.is_dir() and on_disk(path).name in known
        entries = [on_disk(path)] if is_one_student else _entries(path, assignment, output)
        pieces, rest = downloads.claim(entries, enrolled or {}, assignment.files)
    except (Refused, Unreadable) as refusal:
        raise BadInput(f"{path}: {refusal}") from None
    ignored = []
    for node in rest:
        if node.children or node.trouble or _could_be_work(node, assignment):
            id = node.name if node.children else _without_endings(node.name)
            pieces.append(Piece(id, Student(), node.named("") if node.children else node))
        elif not (pieces and node.name == "index.html"):
            ignored.append(node.name)
    return _newest_attempts(pieces), ignored


def _entries(path: Path, assignment: Assignment, output: Path | None) -> list[Node]:
    if not path.exists():
        raise BadInput(f"{path}: no such file or folder")
    top = on_disk(path)
    if top.children:
        # Each student is a root of their own, so that no link can lead to a classmate.
        try:
            inside = [p for p in sorted(path.iterdir()) if not is_clutter(p.name)]
        except OSError as error:
            raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
        inside = [p for p in inside if not (output and p.resolve() == output.resolve())]
        entries = [on_disk(p, p.parent.resolve() / p.name) for p in inside]
    elif top.is_zip and not downloads.is_platform_name(top):
        entries = in_class_zip(path, top.name)
    else:  # one file, which under the name asked for is known by its folder
        is_in_own_folder = is_asked_for(top.name, assignment)
        return [on_disk(path.resolve().parent) if is_in_own_folder else top]
    return _unwrapped(top, entries, assignment)


def _unwrapped(top: Node, entries: list[Node], assignment: Assignment) -> list[Node]:
    """A download, or a zipped class, may be wrapped in a folder or two."""
    inner = entries = _without_environments(entries)
    for _ in range(_WRAPPERS):
        if any(map(downloads.is_platform_name, inner)):
            return inner
        if len(inner) != 1 or not inner[0].children:
            break
        inner = _without_environments(inner[0].children())
    if top.is_zip and inner is not entries and _holders(inner, assignment) > 1:
        return inner
    # With the file at its top and no second solution, this is one student and not a class.
    has_the_file = any(is_asked_for(node.name, assignment) for node in entries)
    return [top] if has_the_file and _holders(entries, assignment) <= 1 else entries


def _without_environments(entries: list[Node]) -> list[Node]:
    return [node for node in entries if not is_only_an_environment(node)]


def _holders(entries: list[Node], assignment: Assignment) -> int:
    """How many of these hold a solution, counting no further than two."""
    count = 0
    for entry in entries:
        with contextlib.suppress(Refused, Unreadable):
            files = [file for file in flatten([entry]) if asked_name(file.name, assignment)]
            count += any(
                is_asked_for(file.name, assignment) or _is_solution(file, assignment)
                for file in files
            )
        if count > 1:
            break
    return count


def _is_solution(file: Node, assignment: Assignment) -> bool:
    is_readable = file.size <= limits.CODE_FILE_BYTES and not file.trouble
    return is_readable and defines_a_function(file.read().decode(errors="replace"), assignment)


def _could_be_work(file: Node, assignment: Assignment) -> bool:
    return bool(
        asked_name(file.name, assignment)
        or file.name.lower().endswith((".zip", *DOCUMENTS, *OTHER_ARCHIVES))
    )


def _newest_attempts(pieces: list[Piece]) -> list[Entry]:
    by_id: dict[str, dict[str, list[Piece]]] = defaultdict(lambda: defaultdict(list))
    for piece in pieces:
        by_id[piece.id][piece.student.name].append(piece)
    entries = []
    for id, by_name in by_id.items():
        added = [piece for piece in by_name.get("", ()) if not piece.student.platform]
        replaces = bool(added) and len(by_name) == 2 and len(added) == len(by_name[""])
        if replaces:  # a late file that was put into a platform's download
            del by_name[""]
        for name, theirs in by_name.items():
            # Two people under one number are still two people.
            entry = _newest_attempt(id if len(by_name) == 1 else f"{id} {name}", theirs)
            if replaces:
                nodes = tuple(piece.node for piece in added if piece.node)
                entry = replace(entry, nodes=nodes, is_added=True)
            entries.append(entry)
    return entries


def _newest_attempt(id: str, pieces: list[Piece]) -> Entry:
    times = {piece.attempt for piece in pieces}
    last = max(time or "" for time in times)
    newest = [piece for piece in pieces if piece.attempt == last or None in times]
    student = replace(newest[-1].student, late=any(piece.student.late for piece in newest))
    nodes = tuple(piece.node for piece in newest if piece.node)
    if None in times and len(pieces) > 1:
        cause = "The dates of its attempts cannot be read, so the newest is not known."
        nodes = (Node("", trouble=cause), *nodes)
    uploads = tuple(it.student for it in newest if it.student.upload and it.student.prefix)
    return Entry(id, student, nodes, len(newest) < len(pieces), uploads, not student.platform)


def _without_endings(name: str) -> str:
    """Such as those of an archive, or of code that was saved as text."""
    stem = re.sub(r"\.\w+$", "", name)
    return stem.rpartition(".")[0] if guess_language(stem) or stem.endswith(".tar") else stem
