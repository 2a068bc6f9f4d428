"""Grading the hand-ins that are in force, and then looking for their faulty lines."""

import sys
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.assignment.model import Assignment
from grader.classroom.folder import ResultsFolder
from grader.classroom.highlight import listing_of
from grader.classroom.pool import work_through
from grader.classroom.similarity import likeness
from grader.explain.suspects import needs_search, with_suspects
from grader.intake.submission import Submission
from grader.one_student import grade_submission
from grader.prepare import Frozen
from grader.report.pages import compile_templates
from grader.results import Student, SubmissionResult
from grader.sandbox.process import Launcher
from grader.sandbox.protections import falls_short
from grader.serialise import digest
from grader.store.hand_in_files import Files, HandInStore
from grader.store.record import GRADEBOOK, History
from grader.store.result_cache import ResultCache

_OTHER_VERSION = "Was graded with another version of the assignment. Give their work again."


class ClassRun:
    def __init__(
        self, folder: ResultsFolder, frozen: Frozen, histories: Mapping[str, History], sandbox: str
    ) -> None:
        self.assignment = frozen.assignment
        self._sandbox = sandbox
        self.graded = 0  # how many had their code run
        self._listings: dict[str, bytes] = {}  # of their code, compressed, by its digest
        self._histories, self._before = histories, folder.before
        self._store, self._cache = HandInStore(folder.path), ResultCache(folder.path)
        # A change to a rubric is no reason to run anyone's code again.
        code = [
            found for name, found in frozen.sources.items() if not name.endswith((".yaml", ".yml"))
        ]
        automatic = replace(self.assignment, by_hand={})
        self._graded_with = digest([frozen.engine, code, automatic, sys.version_info[:2]])

    def grade(
        self, ids: list[str], processes: int, tick: Callable[[], None]
    ) -> list[SubmissionResult]:
        results: dict[str, SubmissionResult] = {}

        def ungraded() -> Iterator[Submission]:
            for id in ids:
                if id not in self._histories:
                    results[id] = self._carried_over(self._before[id])
                elif saved := self._saved_result(id):
                    results[id] = self._with_history(saved)
                elif work := self.work_of(id):
                    yield work
                    continue
                tick()

        meanwhile = partial(compile_templates, "class.html")
        judged = work_through(
            _judge, ungraded(), self.assignment, processes, self._sandbox, meanwhile
        )
        with closing(judged):
            for work, (result, listing) in judged:
                self._listings[work.digest] = listing
                if result.status != "error":
                    self._cache.put(self._key(result.id), result)
                results[result.id] = self._with_history(result)
                self.graded += 1
                tick()
        for id, result in results.items():
            if self._is_absent(id) and result.student.group in results:
                results[id] = replace(results[result.student.group], id=id, student=result.student)
        return [results[id] for id in sorted(results, key=lambda id: (id.casefold(), id))]

    def unsearched(self, results: list[SubmissionResult]) -> list[str]:
        """Those whose faulty lines are still to be looked for. A group's members wait for it."""
        return [
            result.id
            for result in results
            if needs_search(result, self.assignment)
            if result.id in self._histories and not self._is_absent(result.id)
        ]

    def search(
        self,
        results: list[SubmissionResult],
        ids: list[str],
        processes: int,
        tick: Callable[[], None],
    ) -> None:
        """Each is saved as it is found, so that the next run takes up one that was interrupted."""
        places, own = defaultdict(list), set(ids)
        for number, result in enumerate(results):
            owner = result.student.group if self._is_absent(result.id) else result.id
            if owner in own:
                places[owner].append(number)

        def jobs() -> Iterator[tuple[SubmissionResult, Submission]]:
            for id in ids:
                saved, work = self._cache.get(id, self._key(id)), self.work_of(id)
                if saved and work and work.sources:
                    yield saved, work

        with closing(
            work_through(_search, jobs(), self.assignment, processes, self._sandbox)
        ) as searched:
            for _, found in searched:
                self._cache.put(self._key(found.id), found)
                for number in places[found.id]:
                    results[number] = replace(
                        results[number], problems=found.problems, is_searched=True
                    )
                tick()

    def listing(self, result: SubmissionResult) -> str | None:
        """Of the work that was graded, if that is still at hand."""
        if made := self._listings.pop(result.digest, None):
            return zlib.decompress(made).decode()
        works = map(self.work_of, filter(None, (result.id, result.student.group)))
        return next((listing_of(it) for it in works if it and it.digest == result.digest), None)

    def files_of(self, id: str) -> Files | None:
        hand_in = self._histories.get(id, History()).in_force
        return self._store.get(hand_in) if hand_in else None

    def work_of(self, id: str) -> Submission | None:
        history = self._histories.get(id, History())
        if not (hand_in := history.in_force):
            return None
        work = self._store.get(hand_in).work(id, hand_in, self.assignment)
        return work if work.student.platform else replace(work, student=self._student(id))

    def _student(self, id: str) -> Student:
        """As the platform last told it, with the name of the upload that feedback goes back as."""
        for hand_in in reversed(self._histories[id].hand_ins):
            if hand_in.uploads:
                return self._store.get(hand_in).work(id, hand_in, self.assignment).student
            if hand_in.student.platform:
                return hand_in.student
        return Student()

    def _saved_result(self, id: str) -> SubmissionResult | None:
        saved = self._cache.get(id, self._key(id))
        return None if saved and falls_short(saved.protections, self._sandbox) else saved

    def _is_absent(self, id: str) -> bool:
        hand_in = self._histories.get(id, History()).in_force
        return hand_in is not None and hand_in.origin == GRADEBOOK

    def _key(self, id: str) -> str:
        history = self._histories[id]
        hand_in = history.in_force
        assert hand_in
        work = replace(hand_in, origin="", received="", is_late=False)
        return digest([self._graded_with, work, history.student])

    def _with_history(self, result: SubmissionResult) -> SubmissionResult:
        """Flags newer work in a download, which a late file keeps from being graded."""
        history = self._histories[result.id]
        newest, in_force = history.standing[max(history.standing)], history.in_force
        if not in_force or newest is in_force:
            return result
        flag = (
            f"Has newer work in {Path(newest.origin).name}, but the late file from "
            f"{Path(in_force.origin).name} stays in force. To grade the newer work, give "
            f"--take-back {result.id}:{history.number_in_force}"
        )
        return replace(result, flags=(*result.flags, flag))

    def _carried_over(self, old: SubmissionResult) -> SubmissionResult:
        """With the work no longer at hand, the automatic mark can only be kept as it was."""
        flags = [flag for flag in old.flags if flag != old.likeness_flag]
        if old.version != self.assignment.version and _OTHER_VERSION not in flags:
            flags.append(_OTHER_VERSION)
        return replace(old.without_override(), flags=tuple(flags), likeness_flag="")


def _judge(
    work: Submission, assignment: Assignment, launcher: Launcher
) -> tuple[SubmissionResult, bytes]:
    alike = launcher.meanwhile.add(partial(likeness, work, assignment))
    listing = launcher.meanwhile.add(partial(listing_of, work))
    result = grade_submission(work, assignment, launcher)
    launcher.meanwhile.forget()
    result = replace(result, student=work.student, likeness=alike())
    return result, zlib.compress(listing().encode(), 1)


def _search(
    job: tuple[SubmissionResult, Submission], assignment: Assignment, launcher: Launcher
) -> SubmissionResult:
    return with_suspects(*job, assignment, launcher)
