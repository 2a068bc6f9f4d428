"""One student's work: the file to grade, with the helpers and data that go with it."""

import base64
import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.intake import limits
from grader.intake.choice import choose, code_in, tidy_name
from grader.intake.tree import Node, Refused, Unreadable, flatten, on_disk
from grader.records import digest
from grader.results import Student

_HELPERS = {".py": (".py",), ".js": (".js", ".mjs", ".cjs"), ".c": (".h",), ".cpp": (".h", ".hpp")}
_DATA = ".txt", ".csv", ".json", ".dat", ".in"


@dataclass(frozen=True)
class Submission:
    id: str
    student: Student = Student()
    file: str = ""  # as it was handed in
    main: str = ""  # as it was asked for, which is its name in `sources`
    is_well_named: bool = True
    sources: dict[str, str] = field(default_factory=dict)
    data: dict[str, str] = field(default_factory=dict)  # other files, in base 64
    trouble: str = ""  # why there is nothing to grade
    is_unreadable: bool = False  # and that is our trouble, not theirs
    flags: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        return digest([self.file, self.is_well_named, self.sources, self.data, self.trouble])

    def path_of(self, source: str) -> str:
        return self.file if source == self.main else str(PurePosixPath(self.file).parent / source)


def from_path(path: Path, assignment: Assignment) -> Submission:
    """One submission: a folder, a zip, or a file with the helpers beside it that it imports."""
    if not path.exists():
        raise BadInput(f"{path}: no such file or folder")
    node = on_disk(path)
    if node.children:
        return gather(node.name, Student(), [node.named("")], assignment)
    nodes = [node]
    # Under any other name, the files beside it could be classmates'.
    if tidy_name(node.name) in assignment.files:
        nodes += _imported_by(node, path.parent)
    return gather(PurePosixPath(node.name).stem, Student(), nodes, assignment)


def gather(id: str, student: Student, tops: Sequence[Node], assignment: Assignment) -> Submission:
    left_out: list[str] = []
    try:
        files = flatten(tops)
        left_out = [file.trouble for file in files if file.trouble][:1]
        files = [file for file in files if not file.trouble]
        (rank, node, main), text, passed_over = choose(files, assignment)
        sources, data = _beside(node, files, main, assignment)
    except Refused as refusal:
        return Submission(id, student, trouble=" ".join([*left_out, str(refusal)]))
    except Unreadable as error:
        return Submission(id, student, trouble=str(error), is_unreadable=True)
    flags = (*left_out, *(f"{node.name} was graded, and not {other}." for other in passed_over))
    sources[main] = text
    return Submission(id, student, node.name, main, rank == 0, sources, data, flags=flags)


def _beside(
    chosen: Node, files: list[Node], main: str, assignment: Assignment
) -> tuple[dict[str, str], dict[str, str]]:
    folder = chosen.name[: chosen.name.rfind("/") + 1]
    helpers = _HELPERS[PurePosixPath(main).suffix]
    near = [f for f in files if f.name.startswith(folder) and f is not chosen]
    wanted = [f for endings in (helpers, _DATA) for f in near if f.name.endswith(endings)]
    sources, data, room = {}, {}, limits.BESIDE_BYTES
    for file in wanted[: limits.BESIDE_FILES]:
        path = PurePosixPath(file.name.removeprefix(folder))
        name = str(path.with_name(tidy_name(path.name)) if path.suffix in helpers else path)
        is_storable = not re.search(r"[\0-\x1f:]|\.zip/", name) and len(name.encode()) < 150
        if file.size > room or not is_storable or name.removesuffix(".py") in assignment.library:
            continue
        room -= file.size
        with contextlib.suppress(Refused):
            if path.suffix not in helpers:
                data[name] = base64.b64encode(file.read()).decode()
            elif name not in sources or name == str(path):
                sources[name] = code_in(file)
    folders = {str(parent) for name in (*sources, *data) for parent in PurePosixPath(name).parents}
    if clash := folders & {main, *sources, *data}:
        raise Refused(f"{min(clash)} is the name of both a file and a folder.")
    return sources, data


def _imported_by(file: Node, folder: Path) -> list[Node]:
    found = [file]
    for node in found:
        with contextlib.suppress(Refused, Unreadable):
            lines = re.findall(r"^[ \t]*(?:import|from) +(.+)", code_in(node), re.M)
            for name in sorted({word for line in lines for word in re.findall(r"\w{1,60}", line)}):
                for path in folder / f"{name}.py", folder / name:
                    if path.exists() and all(known.name != path.name for known in found):
                        found.append(on_disk(path, folder.resolve()))
    return found[1:]
