"""Format 1 of marks files, which people still type, as the entries of format 2."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from grader.results import SubmissionResult
from grader.serialise import digest
from grader.store.layout import OVERRIDES

Data = dict[str, Any]
Keys = tuple[str | int, ...]
_COPY_SUFFIX = re.compile(r"( ?\(\d+\)|( -)? copy( \d+)?)+$")  # as browsers and desktops add


def entries_from_format_1(students: Mapping[str, Data], file: str) -> Iterator[tuple[Keys, Data]]:
    """Each entry, after the keys that lead to it in the file.

    An id is a digest of what is said, so a copy of the file holds the same entries whatever it is
    called. Those of overrides.yaml are apart, so that replacing a marker's entry leaves them.
    """
    is_override = file == OVERRIDES
    stem = PurePosixPath(file).stem.lower()
    marker = file if is_override else _COPY_SUFFIX.sub("", stem).strip() or file
    for student, said in students.items():
        for keys, what in _statements(said):
            id = digest([is_override, student, what])
            entry = {"id": id, "by": marker, "student": student, "typed_in": file, **what}
            yield ("students", student, *keys), entry


def _statements(said: Data) -> Iterator[tuple[Keys, Data]]:
    for problem, score in said.get("scores", {}).items():
        given = {key: value for key, value in score.items() if key != "seen"}
        hand_in = score.get("seen") or None
        yield ("scores", problem), {"score": {"problem": problem, **given}, "hand_in": hand_in}
    if said.get("adjust"):
        yield ("adjust",), {"adjust": said["adjust"]}
    if said.get("excused") is not None:
        yield ("excused",), {"excused": said["excused"]}
    if said.get("comment"):
        yield ("comment",), {"comment": said["comment"]}
    for number, line in enumerate(said.get("lines", [])):
        yield ("lines", number), {"line": line}


def basis_in_old_results(entry: Data, old: SubmissionResult) -> tuple[str | None, float | None]:
    """The hand-in and the automatic mark that a release noted for this typed entry, if any."""
    if any("id" in stored for stored in old.entries.values()):
        return None, None  # these results hold entries already
    score = entry.get("score")
    problem = next((p for p in old.problems if score and p.name == score["problem"]), None)
    if score and problem and problem.basis:
        defaults = {"score": None, "reason": "", "rubric": None, "seen": "", "automatic": None}
        as_stored = {key: score.get(key, default) for key, default in defaults.items()}
        if problem.basis[0] == digest(as_stored):
            return problem.basis[1], float(problem.basis[2])
        return None, None
    if entry["by"] != OVERRIDES or not old.override:
        return None, None
    # One digest was kept for all that overrides.yaml said of a student.
    if score and problem:
        is_as_stored = (problem.score, problem.reason) == (score.get("score"), score.get("reason"))
    elif "comment" in entry:
        is_as_stored = entry["comment"] in old.comment
    elif "adjust" in entry:
        is_as_stored = entry["adjust"] == old.entries.get(OVERRIDES, {}).get("adjust")
    else:
        is_as_stored = entry.get("excused") == old.excused
    return (old.override[1] if is_as_stored else None), None
