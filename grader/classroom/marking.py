"""Putting what people have decided onto one student's automatic result."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from grader.assignment.model import Assignment
from grader.classroom.marks_files import OVERRIDES, Entry, Score
from grader.intake.submission import Submission
from grader.results import (
    Adjustment,
    LineComment,
    ProblemResult,
    SubmissionResult,
    exact,
    points,
    shown,
)
from grader.serialise import digest

T = TypeVar("T")
# Stored digests are of just these.
_FIRST_FIELDS: Any = {"scores": {"__all__": {"score", "reason"}}, "comment": True, "excused": True}


def marked(
    result: SubmissionResult,
    entries: Mapping[str, Entry],
    before: SubmissionResult | None,
    assignment: Assignment,
    work: Callable[[str], Submission | None],
) -> SubmissionResult:
    """`before` is this student in the last run, which is what the markers were looking at."""
    result = assignment.with_parts_by_hand(
        result, even_if_missing=any(e.scores for e in entries.values())
    )
    return _Marking(result, entries, before, assignment).applied(work) if entries else result


def with_the_groups(own: Mapping[str, Entry], shared: Mapping[str, Entry]) -> dict[str, Entry]:
    """A member starts from what was said of their group."""
    merged = dict(shared)
    for file, entry in own.items():
        base = shared.get(file, Entry())
        stated = {key: getattr(entry, key) for key in entry.model_fields_set}
        merged[file] = base.model_copy(update=stated | {"scores": base.scores | entry.scores})
    return merged


class _Marking:
    def __init__(
        self,
        result: SubmissionResult,
        entries: Mapping[str, Entry],
        before: SubmissionResult | None,
        assignment: Assignment,
    ) -> None:
        self._result, self._entries, self._before = result, entries, before
        self._assignment = assignment
        self._flags: list[str] = []
        self._disputes: list[str] = []

    def applied(self, work: Callable[[str], Submission | None]) -> SubmissionResult:
        result, entries = self._result, self._entries
        stating = {
            file: e.excused for file, e in entries.items() if "excused" in e.model_fields_set
        }
        excused = bool(self._agreed("being excused", stating, lambda it: "yes" if it else "no"))
        adjusts = {file: entry.adjust for file, entry in entries.items() if entry.adjust}
        adjust = self._agreed("the adjustment", adjusts, lambda it: f"{it.points:+g}")
        problems = (
            result.problems
            if result.status == "error"
            else tuple(map(self._scored, result.problems))
        )
        override = self._remembered_override()
        comments = tuple(dict.fromkeys(self._line_comments(work)))
        result = replace(
            result,
            problems=problems,
            comment="\n\n".join(dict.fromkeys(e.comment for e in entries.values() if e.comment)),
            excused=excused,
            adjust=Adjustment(points(exact(adjust.points)), adjust.reason) if adjust else None,
            line_comments=comments,
            flags=(*self._flags_left(problems, excused), *self._flags),
            disputes=tuple(self._disputes),
            override=override,
            entries={file: entry.model_dump(exclude_unset=True) for file, entry in entries.items()},
        )
        return result.with_total()

    def _agreed(self, what: str, views: Mapping[str, T], words: Callable[[T], str]) -> T | None:
        """overrides.yaml has the last word. Otherwise the markers must agree."""
        if OVERRIDES in views or len(set(map(words, views.values()))) <= 1:
            return views.get(OVERRIDES, next(iter(views.values()), None))
        said = " and ".join(f"{words(view)} in {file}" for file, view in views.items())
        self._flags.append(f"Markers disagree on {what}: {said}. Settle it in {OVERRIDES}.")
        self._disputes.append(what)
        return None

    def _scored(self, problem: ProblemResult) -> ProblemResult:
        name, by_hand = problem.name, self._assignment.by_hand.get(problem.name)

        def mark(score: Score) -> float:
            return (
                by_hand.score(score.rubric)
                if by_hand and score.rubric is not None
                else points(exact(score.score or 0))
            )

        def words(score: Score) -> str:
            return (
                shown(mark(score)) + f" ({', '.join(sorted(set(score.rubric)))})"
                if score.rubric
                else shown(mark(score))
            )

        views = {
            file: entry.scores[name]
            for file, entry in self._entries.items()
            if name in entry.scores
        }
        if not (score := self._agreed(name, views, words)):
            return problem
        basis = self._basis(problem, score)
        if basis[1] != self._result.digest:
            what = f"{name} was marked" if by_hand else f"its override of {name} was written"
            self._flags.append(f"The submission has changed since {what}.")
        elif not by_hand and basis[2] != shown(problem.score):
            self._flags.append(
                f"The automatic mark for {name} has gone from {basis[2]} to {shown(problem.score)} "
                "since it was overridden."
            )
        given = replace(problem, score=mark(score), reason=score.reason, basis=basis)
        if by_hand:
            items = tuple(item for id, item in by_hand.rubric.items() if id in (score.rubric or ()))
            return replace(given, awaits_marker=False, rubric=items)
        return replace(given, automatic_score=problem.score)

    def _basis(self, problem: ProblemResult, score: Score) -> tuple[str, ...]:
        """The score's digest, and the work and the automatic mark that it was given for."""
        own, before = digest(score.model_dump()), self._before or self._result
        old = next((p for p in before.problems if p.name == problem.name), problem)
        if old.basis[:1] == (own,):
            return old.basis
        work, automatic = (
            before.digest,
            old.score if old.automatic_score is None else old.automatic_score,
        )
        is_as_stored = not old.basis and (old.score, old.reason) == (score.score, score.reason)
        if is_as_stored and before.override:  # by a release that kept one digest for the student
            work = before.override[1]
        return (
            own,
            score.seen or work,
            shown(automatic if score.automatic is None else score.automatic),
        )

    def _remembered_override(self) -> tuple[str, ...]:
        """The same for the entry in overrides.yaml as a whole, which may hold no score."""
        entry, before = self._entries.get(OVERRIDES), self._before or self._result
        if not entry:
            return ()
        own = digest(entry.model_dump(include=_FIRST_FIELDS))
        written_for = before.override[1] if before.override[:1] == (own,) else before.digest
        if (
            written_for != self._result.digest
            and not entry.scores
            and (entry.comment or entry.excused)
        ):
            self._flags.append("The submission has changed since its override was written.")
        return own, written_for

    def _flags_left(self, problems: tuple[ProblemResult, ...], excused: bool) -> Iterator[str]:
        """An override shows that someone has looked at that problem, and at the work as a whole."""
        overridden = {p.name for p in problems if p.automatic_score is not None}
        is_current = not self._flags and self._result.status != "error"
        for flag in self._result.flags:
            about = next((p.name for p in problems if flag.startswith(f"{p.name} ")), None)
            is_seen = excused or (about in overridden if about else bool(overridden))
            if not (is_current and is_seen):
                yield flag

    def _line_comments(self, work: Callable[[str], Submission | None]) -> Iterator[LineComment]:
        comments = [comment for entry in self._entries.values() for comment in entry.lines]
        submission = work(self._result.student.group or self._result.id) if comments else None
        files = (
            {submission.path_of(name): text for name, text in submission.sources.items()}
            if submission
            else {}
        )
        has_moved = False
        for comment in sorted(comments, key=lambda it: (it.file, it.line)):
            now = "".join(files.get(comment.file, "").split("\n")[comment.line - 1 : comment.line])
            has_moved |= (
                comment.file in files
                and bool(comment.code)
                and comment.code.strip()[:200] != now.strip()[:200]
            )
            yield LineComment(
                comment.file, comment.line, comment.text, (comment.code or now).strip()[:200]
            )
        if has_moved:
            self._flags.append("A line that has a comment has changed since it was written.")
