"""Reading what people have decided: overrides.yaml, and each marker's file in marks/."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from grader.assignment.model import Assignment
from grader.errors import BadInput
from grader.results import shown
from grader.yamlfile import Document, Place, Section, unknown

FORMAT = 1
OVERRIDES, MARKS = "overrides.yaml", "marks"
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Score(Section):
    score: Annotated[float, Field(ge=0, strict=True, allow_inf_nan=False)] | None = None
    reason: Annotated[str, StringConstraints(strip_whitespace=True)] = ""
    rubric: list[str] | None = None
    # The class page writes these two, so that a change is noticed however long a file lies about.
    seen: str = ""  # the digest of the work that the marker read
    automatic: float | None = None  # the mark that they overrode


class Adjustment(Section):
    points: Annotated[float, Field(ge=-10_000, le=10_000, strict=True)]
    reason: Words


class Comment(Section):
    file: Words
    line: Annotated[int, Field(ge=1)]
    text: Words
    code: str = ""  # that line, as the marker read it


class Entry(Section):
    """What one file says of one student."""

    scores: dict[str, Score] = {}
    comment: str = ""
    excused: bool = False
    adjust: Adjustment | None = None
    lines: list[Comment] = []


class _File(Section):
    format: Literal[1] = 1
    students: dict[str, Entry | None] | None = None


def read_marks(
    folder: Path, names: Mapping[str, str], assignment: Assignment
) -> dict[str, dict[str, Entry]]:
    """Each student's entries, by the file's path in the folder. `names` are everyone's, by id."""
    found: dict[str, dict[str, Entry]] = {}
    for path in _files(folder):
        document = Document(path)
        document.refuse_cut_text(("comment", "reason", "text"))
        for id, entry in (document.read(_File, FORMAT).students or {}).items():
            place = Place(document, ("students", id))
            if id not in names:
                theirs = [
                    known for known, name in names.items() if name.casefold() == id.casefold()
                ]
                cause = f'"{id}" is a name; use the id, {theirs[0]}' if theirs else ""
                raise place.error(cause or unknown("student", id, names))
            for problem, score in entry.scores.items() if entry else ():
                _check(problem, score, assignment, place.at("scores", problem))
            if entry:
                found.setdefault(id, {})[path.relative_to(folder).as_posix()] = entry
    return found


def _files(folder: Path) -> list[Path]:
    marks = sorted(path for path in (folder / MARKS).glob("[!.]*") if path.is_file())
    for path in marks:  # passing one over would lose a marker's work without a word
        if path.suffix.lower() not in (".yaml", ".yml") and path.name not in (
            "Thumbs.db",
            "desktop.ini",
        ):
            raise BadInput(f"{path}: is not a marks file; end its name in .yaml, or move it away")
    overrides = [folder / OVERRIDES] * (folder / OVERRIDES).exists()
    return [*overrides, *(path for path in marks if path.suffix.lower() in (".yaml", ".yml"))]


def _check(problem: str, score: Score, assignment: Assignment, place: Place) -> None:
    most, by_hand = assignment.points, assignment.by_hand.get(problem)
    if problem not in most:
        raise place.error(unknown("problem", problem, most))
    if (score.score is None) == (score.rubric is None):
        raise place.error("give either a `score` or a `rubric`" if by_hand else "score is missing")
    if score.score is not None and score.score > most[problem]:
        raise place.error(f"{problem} is worth at most {shown(most[problem])}")
    if not by_hand and score.rubric is not None:
        raise place.at("rubric").error(f"{problem} is not marked by hand, so give a `score`")
    if not (by_hand or score.reason):
        raise place.error("reason is missing, or is too short")
    for number, item in enumerate(score.rubric or () if by_hand else ()):
        if by_hand and item not in by_hand.rubric:
            raise place.at("rubric", number).error(unknown("rubric item", item, by_hand.rubric))
