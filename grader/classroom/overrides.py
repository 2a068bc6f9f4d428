"""The teacher's last word, from a file that they edit by hand."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from grader.results import ProblemResult, SubmissionResult, add_up, exact, points, shown
from grader.serialise import digest
from grader.yamlfile import Document, Section, unknown

FORMAT = 1


class _Score(Section):
    score: Annotated[float, Field(ge=0, strict=True)]
    reason: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Override(Section):
    scores: dict[str, _Score] = {}
    comment: str = ""
    excused: bool = False

    def applied(
        self, result: SubmissionResult, before: SubmissionResult | None, most: Mapping[str, float]
    ) -> SubmissionResult:
        """`before` is this student in the last run, which is what the teacher was looking at."""
        own = digest(self.model_dump())
        if before and before.override[:1] == (own,):
            written_for = before.override[1]
        else:
            written_for = (before or result).digest
        # Whatever made this student need a look, they have had one.
        flags = (
            result.flags if result.status == "error" or not (self.scores or self.excused) else ()
        )
        if written_for != result.digest:
            flags = (*result.flags, "The submission has changed since its override was written.")
        result = replace(
            result,
            comment=self.comment,
            excused=self.excused,
            flags=flags,
            override=(own, written_for),
        )
        if not self.scores or result.status == "error":
            return result
        automatic = result.problems or [
            ProblemResult(name, 0, top, ()) for name, top in most.items()
        ]
        problems = tuple(
            replace(p, score=points(exact(new.score)), automatic_score=p.score, reason=new.reason)
            if (new := self.scores.get(p.name))
            else p
            for p in automatic
        )
        return replace(result, problems=problems, score=add_up(p.score for p in problems))


class _File(Section):
    format: Literal[1] = 1
    students: dict[str, Override | None] | None = None


def read_overrides(
    path: Path, names: Mapping[str, str], most: Mapping[str, float]
) -> dict[str, Override]:
    """`names` has every student's name by id, and `most` every problem's points."""
    document = Document(path)
    document.refuse_cut_text(("comment", "reason"))
    students = document.read(_File, FORMAT).students or {}
    for id, override in students.items():
        if id not in names:
            theirs = [known for known, name in names.items() if name.casefold() == id.casefold()]
            cause = f'"{id}" is a name; use the id, {theirs[0]}' if theirs else ""
            raise document.error(cause or unknown("student", id, names), "students", id)
        for problem, new in override.scores.items() if override else ():
            at = "students", id, "scores", problem
            if problem not in most:
                raise document.error(unknown("problem", problem, most), *at)
            if new.score > most[problem]:
                raise document.error(f"{problem} is worth at most {shown(most[problem])}", *at)
    return {id: override for id, override in students.items() if override}
