"""One student's work: the file to grade, with the helpers and data that go with it."""

import base64
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from functools import partial
from pathlib import Path, PurePosixPath

from grader.assignment.exercise import Exercise
from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.immutable import immutable
from grader.intake.choice import NothingToGrade, asked_name, choose, is_asked_for
from grader.intake.support_files import folder_of, imported_by
from grader.intake.tree import Node, Refused, Unreadable, flatten, on_disk
from grader.languages import language_of
from grader.languages.base import Language
from grader.results import Student
from grader.serialise import digest


@immutable
class Submission:
    id: str
    student: Student = Student()
    file: str = ""  # as it was handed in
    main: str = ""  # as it was asked for, which is its name in `sources`
    is_well_named: bool = True
    sources: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)  # other files, and exact bytes, in base 64
    trouble: str = ""  # why there is nothing to grade
    is_unreadable: bool = False  # and that is our trouble, not theirs
    flags: tuple[str, ...] = ()
    left_out: dict[str, str] = field(default_factory=dict)  # why, for each file
    home: str | None = None  # where the other sources were, unless beside `file`
    parts: "dict[str, Submission]" = field(default_factory=dict)  # by problem, where files differ

    @property
    def language(self) -> Language:
        return language_of(self.main)

    @property
    def files(self) -> dict[str, bytes]:
        texts = {name: text.encode(errors="replace") for name, text in self.sources.items()}
        return texts | {name: base64.b64decode(data) for name, data in self.data.items()}

    def with_sources(self, texts: Mapping[str, str]) -> "Submission":
        data = {name: it for name, it in self.data.items() if name not in texts}
        return replace(self, sources={**self.sources, **texts}, data=data)

    @property
    def digest(self) -> str:
        parts = (part.digest for part in self.parts.values())
        return digest(
            [self.file, self.is_well_named, self.sources, self.data, self.trouble, *parts]
        )

    @property
    def name_at_home(self) -> str:
        """A platform adds -1 to a file that is handed in again. A browser's (1) is their own."""
        name = PurePosixPath(self.file).name
        is_renamed = self.student.platform and self.is_well_named and "(" not in name
        return self.main if is_renamed or not name else name

    def path_of(self, source: str) -> str:
        home = PurePosixPath(self.file).parent if self.home is None else PurePosixPath(self.home)
        part = next((it for it in self.parts.values() if it.main == source), self)
        return part.file if source == part.main else str(home / source)


def from_path(path: Path, assignment: Assignment) -> Submission:
    """One submission: a folder, a zip, or a file with the helpers beside it that it imports."""
    if not path.exists():
        raise BadInput(f"{path}: no such file or folder")
    node = on_disk(path)
    if node.children:
        return gather(node.name, Student(), [node.named("")], assignment)
    nodes = [node]
    # Under any other name, the files beside it could be classmates'.
    if is_asked_for(node.name, assignment):
        nodes += imported_by(node, path.parent, language_of(node.name))
    return gather(PurePosixPath(node.name).stem, Student(), nodes, assignment)


def gather(id: str, student: Student, tops: Sequence[Node], assignment: Assignment) -> Submission:
    if not any(exercise.files for exercise in assignment.problems):
        return _gather(id, student, tops, assignment, lambda file: True)
    parts: dict[str, Submission] = {}
    for exercise in assignment.problems:
        # A file under another name can stand for one of those asked for, and no more.
        taken = {it.file for it in parts.values() if it.main not in exercise.files}
        asked = replace(assignment, files=tuple({*assignment.files} - {*exercise.files}))
        part = _gather(
            id, student, tops, assignment.only(exercise), partial(_is_free, taken, asked)
        )
        others = [it for it in assignment.problems if it.files != exercise.files]
        rivals = [file for it in others if _may_answer_both(it, exercise) for file in it.files]
        parts[exercise.name] = _without(part, replace(assignment, files=tuple(rivals)))
    return _joined(parts)


def parts_of(submission: Submission, assignment: Assignment) -> list[tuple[Submission, Assignment]]:
    """What is loaded together. A problem stands apart if it has its own file, or its own build."""
    if submission.parts:
        return [(submission.parts[it.name], assignment.only(it)) for it in assignment.problems]
    is_built = submission.language.is_compiled
    if is_built or any(exercise.problem.call is None for exercise in assignment.problems):
        return [(submission, assignment.only(exercise)) for exercise in assignment.problems]
    return [(submission, assignment)]


def _is_free(taken: set[str], asked: Assignment, file: Node) -> bool:
    return file.name not in taken and not is_asked_for(file.name, asked)


def _may_answer_both(one: Exercise, other: Exercise) -> bool:
    return one.callees == other.callees or not {*one.callees}.isdisjoint(other.callees)


def _without(part: Submission, rivals: Assignment) -> Submission:
    gone = {name for name in part.sources if name != part.main and is_asked_for(name, rivals)}
    return replace(
        part,
        sources={name: text for name, text in part.sources.items() if name not in gone},
        data={name: data for name, data in part.data.items() if name not in gone},
    )


def _joined(parts: dict[str, Submission]) -> Submission:
    """It stands for them all where the code is shown or compared."""
    found = [part for part in parts.values() if not part.trouble]
    unreadable = [part for part in parts.values() if part.is_unreadable]
    if unreadable or not found:
        return (unreadable or list(parts.values()))[0]
    return replace(
        found[0],
        sources={name: text for part in reversed(found) for name, text in part.sources.items()},
        flags=tuple(dict.fromkeys(flag for part in found for flag in part.flags)),
        parts=parts,
    )


def _gather(
    id: str,
    student: Student,
    tops: Sequence[Node],
    assignment: Assignment,
    may_be_graded: Callable[[Node], bool],
) -> Submission:
    unopened: list[str] = []
    try:
        files = flatten(tops)
        unopened = [file.trouble for file in files if file.trouble][:1]
        files = _without_build_folders([file for file in files if not file.trouble], assignment)
        (rank, node, main), text, passed_over = choose([*filter(may_be_graded, files)], assignment)
        folder = folder_of(node, main, text, files, assignment)
    except NothingToGrade as refusal:  # it may well be in what could not be opened
        return Submission(id, student, trouble=unopened[0] if unopened else str(refusal))
    except Refused as refusal:
        return Submission(id, student, trouble=" ".join([*unopened, str(refusal)]))
    except Unreadable as error:
        return Submission(id, student, trouble=str(error), is_unreadable=True)
    flags = (*unopened, *(f"{node.name} was graded, and not {other}." for other in passed_over))
    return Submission(
        id,
        student,
        node.name,
        main,
        rank == 0,
        folder.sources,
        folder.data,
        flags=flags,
        left_out=folder.left_out,
        home=language_of(main).source_root(node.name, text),
    )


def _without_build_folders(files: list[Node], assignment: Assignment) -> list[Node]:
    """Unless all the code is in one, since a student may give a folder of their own such a name."""
    kept = []
    for file in files:
        main = asked_name(file.name, assignment)
        pattern = language_of(main).build_folders if main else None
        if not (pattern and re.search(rf"(?:^|/)(?:{pattern})/", file.name)):
            kept.append(file)
    return kept if any(asked_name(file.name, assignment) for file in kept) else files
