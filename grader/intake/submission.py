"""Finding the file to grade among what one student handed in."""

import base64
import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.intake import limits
from grader.intake.notebook import python_in
from grader.intake.tree import Node, Refused, flatten, on_disk
from grader.records import digest
from grader.results import Student

# What a browser or a platform adds to a name that it has seen before.
_COPY_MARK = re.compile(
    r"(?: ?\(\d+\)|[- ]\d+|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.)"
)
_SPELLINGS = {".ipynb": ".py", ".cc": ".cpp", ".cxx": ".cpp", ".mjs": ".js", ".cjs": ".js"}
_HELPERS = {".py": (".py",), ".js": (), ".c": (".h",), ".cpp": (".h", ".hpp")}
_DATA = ".txt", ".csv", ".json", ".dat", ".in"
DOCUMENTS = ".pdf", ".rtf", ".doc", ".docx", ".odt", ".pages"
OTHER_ARCHIVES = ".rar", ".7z", ".tar", ".gz", ".tgz"
_HOW_TO_SAVE = "Open the code in a code editor, and save it as plain text with UTF-8 encoding."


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
    flags: tuple[str, ...] = ()

    @property
    def digest(self) -> str:
        return digest([self.file, self.is_well_named, self.sources, self.data, self.trouble])

    def path_of(self, source: str) -> str:
        return self.file if source == self.main else str(PurePosixPath(self.file).parent / source)


class _Candidate(NamedTuple):
    rank: int  # 0: the name asked for; 1: nearly; 2: another name
    node: Node
    main: str


def tidy_name(name: str) -> str:
    return _COPY_MARK.sub("", PurePosixPath(name).name, count=1)


def asked_name(name: str, assignment: Assignment) -> str | None:
    """The name asked for in this file's language, if it is code in one that is accepted."""
    path = PurePosixPath(name.lower().removesuffix(".txt"))
    suffix = _SPELLINGS.get(path.suffix, path.suffix)
    is_library = suffix == ".py" and PurePosixPath(tidy_name(path.name)).stem in assignment.library
    asked = next((file for file in assignment.files if file.endswith(suffix or "?")), None)
    return None if is_library and path.name != asked else asked


def defines_a_function(text: str, assignment: Assignment) -> bool:
    names = "|".join(map(re.escape, assignment.functions))
    return not names or bool(re.search(rf"(def|function|const|let|var)\s+({names})\b", text))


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
    found = Submission(id, student)
    try:
        files = flatten(tops)
        if unsafe := [file.name for file in files if file.is_unsafe]:
            files = [file for file in files if not file.is_unsafe]
            found = replace(found, flags=(f"{unsafe[0]} leads outside its folder: left out.",))
        (rank, node, main), text, passed_over = _choose(files, assignment)
        sources, data = _beside(node, files, main, assignment)
    except Refused as refusal:
        return replace(found, trouble=" ".join([str(refusal), *found.flags]), flags=())
    flags = (*found.flags, *(f"{node.name} was graded, and not {other}." for other in passed_over))
    return Submission(
        id, student, node.name, main, rank == 0, {**sources, main: text}, data, "", flags
    )


def _choose(files: list[Node], assignment: Assignment) -> tuple[_Candidate, str, list[str]]:
    candidates = sorted(
        filter(None, (_candidate(f, assignment) for f in files)), key=lambda c: c.rank
    )
    if len(candidates) > limits.CODE_FILES and candidates[0].rank == 2:
        raise Refused(f"It holds more than the limit of {limits.CODE_FILES} files of code.")
    real: dict[str, tuple[_Candidate, str]] = {}
    last_resort: list[tuple[_Candidate, str]] = []
    size = 0
    for candidate in candidates[: limits.CODE_FILES]:
        if any(better.rank < candidate.rank for better, _ in real.values()):
            break
        if (size := size + candidate.node.size) > limits.CODE_BYTES and len(candidates) > 1:
            raise Refused(f"Its code is over the limit of {limits.CODE_BYTES // limits.MB} MB.")
        try:
            text = _text(candidate.node)
        except Refused:
            if candidate.rank < 2 or len(candidates) == 1:
                raise
            continue
        words = digest(text.split())
        is_work = candidate.rank < 2 or defines_a_function(text, assignment)
        if text.strip() and is_work and words not in assignment.starters:
            real.setdefault(words, (candidate, text))
        elif text.strip() and (is_work or len(candidates) == 1):
            last_resort.append((candidate, text))
    if not (best := list(real.values()) or last_resort[:1]):
        raise Refused(_why_nothing(files, assignment))
    (first, text), names = best[0], [candidate.node.name for candidate, _ in best]
    # The name asked for, above all the others, is what was asked for. Anything else is a guess.
    if len(best) > 1 and (first.rank or names[0].count("/") == names[1].count("/")):
        raise Refused(
            f"There are two candidates for the file to grade, {names[0]} and {names[1]}, and they "
            "differ. Keep just one."
        )
    return first, text, names[1:2]


def _candidate(file: Node, assignment: Assignment) -> _Candidate | None:
    name = tidy_name(file.name)
    stem = name.lower().partition(".")[0]
    main = asked_name(name, assignment)
    if not main and name.lower() in (stem, f"{stem}.txt"):  # the ending was lost
        main = next((f for f in assignment.files if f.lower().startswith(f"{stem}.")), None)
        return _Candidate(2, file, main) if main else None
    if not main:
        return None
    is_exact = main in (name, PurePosixPath(file.name).name)
    return _Candidate(
        0 if is_exact else 1 if stem == main.lower().partition(".")[0] else 2, file, main
    )


def _text(file: Node) -> str:
    is_notebook = file.name.lower().endswith(".ipynb")
    most = limits.NOTEBOOK_BYTES if is_notebook else limits.CODE_FILE_BYTES
    if file.size > most:
        raise Refused(f"{file.name} is over the limit of {most // limits.MB} MB for such a file.")
    try:
        text = decode_source(file.read())
    except (SyntaxError, ValueError, LookupError):
        text = "\0"
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Refused(f"{file.name} is not plain UTF-8 text. {_HOW_TO_SAVE}")
    if is_notebook:
        text = python_in(text, file.name)
        if len(text) > limits.CODE_FILE_BYTES:
            raise Refused(f"The code in {file.name} is over the limit of 1 MB.")
    return text


def _why_nothing(files: list[Node], assignment: Assignment) -> str:
    wanted = " or ".join(assignment.files)
    for file in files:
        if tidy_name(file.name) in assignment.files:
            return f"{file.name} is empty."
        if file.name.lower().endswith(DOCUMENTS):
            return f"There is no {wanted}, and {file.name} is not plain UTF-8 text. {_HOW_TO_SAVE}"
        if file.name.lower().endswith(OTHER_ARCHIVES):
            return f"There is no {wanted}, and {file.name} cannot be opened: only zip files can."
    names = ", ".join(file.name for file in files[:3]) + ", ..." * (len(files) > 3)
    return f"There is no {wanted} here" + (f", only {names}." if files else ".")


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
                sources[name] = _text(file)
    folders = {str(parent) for name in (*sources, *data) for parent in PurePosixPath(name).parents}
    if clash := folders & {main, *sources, *data}:
        raise Refused(f"{min(clash)} is the name of both a file and a folder.")
    return sources, data


def _imported_by(file: Node, folder: Path) -> list[Node]:
    found = [file]
    for node in found:
        with contextlib.suppress(Refused):
            lines = re.findall(r"^\s*(?:import|from) +(.+)", _text(node), re.M)
            for name in sorted({word for line in lines for word in re.findall(r"\w{1,60}", line)}):
                for path in folder / f"{name}.py", folder / name:
                    if path.exists() and all(known.name != path.name for known in found):
                        found.append(on_disk(path, folder.resolve()))
    return found[1:]
