"""Putting what people have decided onto one student's automatic result."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from grader.assignment.model import Assignment
from grader.classroom.mark_entries import in_force
from grader.classroom.rubrics import Rubric
from grader.intake.submission import Submission
from grader.migrations.marks import basis_in_old_results
from grader.results import (
    Adjustment,
    LineComment,
    ProblemResult,
    SubmissionResult,
    add_up,
    exact,
    points,
    shown,
)
from grader.store.layout import OVERRIDES

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry, Score

T = TypeVar("T")
_MOST_OF_A_LINE = 200
_DISAGREE, _OVER = "Markers disagree on", "The adjustment takes the total over the maximum"
# How the flags begin that the marking page works out for itself, as marks change.
LIVE_FLAGS = _DISAGREE, _OVER


def marked(
    result: SubmissionResult,
    entries: Mapping[str, Entry],
    before: SubmissionResult | None,
    assignment: Assignment,
    rubrics: Mapping[str, Rubric],
    work: Callable[[str], Submission | None],
) -> SubmissionResult:
    """`before` is this student in the last run, which is what the markers were looking at."""
    before = before or result
    saved = [entry.id for entry in entries.values() if not entry.typed_in]
    result = replace(result, entries_read=tuple(sorted({*before.entries_read, *saved})))
    standing = [_with_basis(entry, before) for entry in in_force(entries).values()]
    has_scores = any(entry.score for entry in standing)
    result = assignment.with_parts_by_hand(result, even_if_missing=has_scores)
    if not standing:
        return result
    result = _Marking(result, standing, rubrics).applied(work)
    if result.adjust and not result.excused and (result.score or 0) > result.max_score:
        flag = f"{_OVER}: {shown(result.score)} of {shown(result.max_score)}."
        result = replace(result, flags=(*result.flags, flag))
    return result


def _with_basis(entry: Entry, before: SubmissionResult) -> Entry:
    """A typed entry names no hand-in. It is for the one that was graded when it was first read."""
    if not entry.typed_in and entry.hand_in is not None:
        return entry
    if stored := before.entries.get(entry.id):
        hand_in, automatic = stored["hand_in"], stored.get("score", {}).get("automatic")
    else:
        hand_in, automatic = basis_in_old_results(entry.as_data(), before)
    if entry.hand_in is None:
        entry = entry.model_copy(update={"hand_in": before.digest if hand_in is None else hand_in})
    if entry.score and entry.score.automatic is None:
        if automatic is None:
            automatic = _automatic_mark(before, entry.score.problem)
        score = entry.score.model_copy(update={"automatic": automatic})
        entry = entry.model_copy(update={"score": score})
    return entry


def _automatic_mark(result: SubmissionResult, name: str) -> float | None:
    for problem in result.problems:
        if problem.name == name and not problem.is_by_hand:
            return problem.score if problem.automatic_score is None else problem.automatic_score
    return None


class _Marking:
    def __init__(
        self, result: SubmissionResult, entries: list[Entry], rubrics: Mapping[str, Rubric]
    ) -> None:
        self._result, self._entries, self._rubrics = result, entries, rubrics
        self._flags: list[str] = []
        self._disputes: list[str] = []

    def applied(self, work: Callable[[str], Submission | None]) -> SubmissionResult:
        result = self._result
        problems = result.problems
        if result.status != "error":
            problems = tuple(map(self._scored, problems))
        excused, adjust = self._is_excused(), self._adjustment()
        comment, line_comments = self._comment(), self._line_comments(work)
        return replace(
            result,
            problems=problems,
            comment=comment,
            excused=excused,
            adjust=adjust,
            line_comments=line_comments,
            flags=tuple(dict.fromkeys((*self._flags_left(problems, excused), *self._flags))),
            disputes=tuple(self._disputes),
            entries={entry.id: entry.as_data() for entry in self._entries},
        ).with_total()

    def _agreed(
        self, what: str, said: list[tuple[Entry, T]], words: Callable[[T], str]
    ) -> tuple[Entry, T] | None:
        """overrides.yaml has the last word. Otherwise all the entries must agree."""
        said = [(entry, value) for entry, value in said if entry.is_override] or said
        if len({words(value) for _, value in said}) > 1:
            by_source = sorted({(entry.source, words(value)) for entry, value in said})
            views = " and ".join(f"{view} {source}" for source, view in by_source)
            self._dispute(what, views)
            return None
        current = [(entry, value) for entry, value in said if self._is_current(entry)]
        return next(iter(current or said), None)

    def _dispute(self, what: str, views: str) -> None:
        settle = f"Settle it on the marking page, or in {OVERRIDES}."
        self._flags.append(f"{_DISAGREE} {what}: {views}. {settle}")
        self._disputes.append(what)

    def _is_current(self, entry: Entry) -> bool:
        return entry.hand_in == self._result.digest

    def _flag_new_hand_in(self, since: str) -> None:
        self._flags.append(f"The submission has changed since {since}.")

    def _is_excused(self) -> bool:
        said = [(entry, entry.excused) for entry in self._entries if entry.excused is not None]
        agreed = self._agreed("being excused", said, lambda it: "yes" if it else "no")
        if not agreed:
            return False
        entry, is_excused = agreed
        # `excused: true` cannot be reworded, so anything new by the same person confirms it.
        if is_excused and not any(self._is_current(e) for e in self._entries if e.by == entry.by):
            self._flag_new_hand_in("the student was excused")
        return is_excused

    def _adjustment(self) -> Adjustment | None:
        """The adjustment and the extra points as one. What is said twice counts once."""
        subjects = {"the adjustment": [(it, it.adjust) for it in self._entries if it.adjust]}
        for entry in self._entries:
            if entry.extra:
                subjects.setdefault(f'"{entry.extra.reason}"', []).append((entry, entry.extra))
        parts = []
        for what, said in subjects.items():
            if agreed := self._agreed(what, said, lambda it: f"{it.points:+g}"):
                entry, part = agreed
                parts.append(Adjustment(points(exact(part.points)), part.reason))
                if not self._is_current(entry):
                    self._flag_new_hand_in("its total was adjusted")
        parts = list(dict.fromkeys(parts))
        if len(parts) < 2:
            return parts[0] if parts else None
        reasons = "; ".join(f"{it.reason} ({it.points:+g})" for it in parts)
        return Adjustment(add_up(it.points for it in parts), reasons)

    def _comment(self) -> str:
        said = [(entry, entry.comment) for entry in self._entries if entry.comment]
        texts = dict.fromkeys(text for _, text in said)
        if texts.keys() - {text for entry, text in said if self._is_current(entry)}:
            self._flag_new_hand_in("a comment was written")
        return "\n\n".join(texts)

    def _worth(self, score: Score) -> float:
        if rubric := self._rubrics.get(score.problem):
            start = rubric.start if score.score is None else score.score
            return rubric.score(start, score.rubric or ())
        return points(exact(score.score or 0))

    def _with_ticks(self, entry: Entry, score: Score) -> Score:
        """Items that were added to a whole list count on top of any score but the instructor's."""
        ticks = [it.tick for it in self._entries if it.tick and it.tick.problem == score.problem]
        if entry.is_override or not ticks:
            return score
        ticked = [*(score.rubric or ()), *(tick.item for tick in ticks)]
        return score.model_copy(update={"rubric": ticked})

    def _flag_old_ticks(self, problem: str) -> None:
        ticks = [it for it in self._entries if it.tick and it.tick.problem == problem]
        if {it.subject for it in ticks} - {it.subject for it in ticks if self._is_current(it)}:
            self._flag_new_hand_in(f"{problem} was marked")

    def _score_in_words(self, score: Score) -> str:
        if score.rubric:
            return f"{shown(self._worth(score))} ({', '.join(sorted(set(score.rubric)))})"
        return shown(self._worth(score))

    def _scored(self, problem: ProblemResult) -> ProblemResult:
        name, by_hand = problem.name, self._rubrics.get(problem.name)
        said = [
            (it, self._with_ticks(it, it.score))
            for it in self._entries
            if it.score and it.score.problem == name
        ]
        agreed = self._agreed(name, said, self._score_in_words)
        if not agreed:
            return problem
        entry, score = agreed
        if by_hand and (disputed := by_hand.disputed.intersection(score.rubric or ())):
            self._dispute(name, f"they gave different points to {', '.join(sorted(disputed))}")
            return problem
        if not entry.is_override:
            self._flag_old_ticks(name)
        was, now = shown(score.automatic), shown(problem.score)
        if not self._is_current(entry):
            since = f"{name} was marked" if by_hand else f"its override of {name} was written"
            self._flag_new_hand_in(since)
        elif not by_hand and was and was != now:
            self._flags.append(
                f"The automatic mark for {name} has gone from {was} to {now} "
                "since it was overridden."
            )
        basis = entry.id, entry.hand_in or "", was
        given = replace(problem, score=self._worth(score), reason=score.reason, basis=basis)
        if by_hand:
            items = tuple(item for id, item in by_hand.items.items() if id in (score.rubric or ()))
            return replace(given, awaits_marker=False, rubric=items)
        return replace(given, automatic_score=problem.score)

    def _flags_left(self, problems: tuple[ProblemResult, ...], excused: bool) -> Iterator[str]:
        """An override shows that someone has looked at that problem, and at the work as a whole."""
        overridden = {p.name for p in problems if p.automatic_score is not None}
        is_current = not self._flags and self._result.status != "error"
        for flag in self._result.flags:
            about = next((p.name for p in problems if flag.startswith(f"{p.name} ")), None)
            is_seen = excused or (about in overridden if about else bool(overridden))
            if not (is_current and is_seen):
                yield flag

    def _line_comments(self, work: Callable[[str], Submission | None]) -> tuple[LineComment, ...]:
        said = [(entry, entry.line) for entry in self._entries if entry.line]
        if not said:
            return ()
        files = _lines_by_path(work(self._result.student.group or self._result.id))
        comments, current = set(), set()
        for entry, it in said:
            now = _shortened("".join(files.get(it.file, [])[it.line - 1 : it.line]))
            comment = LineComment(it.file, it.line, it.text, _shortened(it.code) or now)
            comments.add(comment)
            if self._is_current(entry) and (comment.code == now or it.file not in files):
                current.add(comment)
        if comments - current:
            self._flag_new_hand_in("a comment on a line was written")
        return tuple(sorted(comments, key=lambda it: (it.file, it.line, it.text, it.code)))


def _lines_by_path(work: Submission | None) -> dict[str, list[str]]:
    if not work:
        return {}
    return {work.path_of(name): text.split("\n") for name, text in work.sources.items()}


def _shortened(code: str) -> str:
    return code.strip()[:_MOST_OF_A_LINE]
