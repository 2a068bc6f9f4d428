"""The files in a results folder that are drawn from its record."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from grader.classroom import code_export
from grader.classroom.marking_page import SCRIPTS, MarkingPage
from grader.classroom.run import ClassRun
from grader.content import content
from grader.files import Archive, inside, write_whole
from grader.lms.feedback import can_go_back, feedback_file
from grader.report.grades import grades_csv
from grader.report.pages import class_page, page_names, student_page
from grader.results import Results, SubmissionResult, as_json
from grader.store.layout import (
    CASES,
    CODE,
    FEEDBACK,
    GRADEBOOK,
    GRADES,
    INDEX,
    MARKS,
    OVERRIDES,
    RESULTS,
    STUDENTS,
)
from grader.store.record import Record
from grader.store.update import Update

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry


class Outputs:
    def __init__(
        self,
        folder: Path,
        run: ClassRun,
        record: Record,
        cases: str,
        entries: Mapping[str, Mapping[str, Entry]],
    ) -> None:
        self._folder, self._run, self._record = folder, run, record
        self._cases, self._entries = cases, entries
        self._handed_in: dict[str, tuple[str, ...]] = {}
        self.set_aside: list[str] = []

    def write(self, results: Results, gradebook: str | None, done: Container[str] = ()) -> None:
        """`done` holds the ids whose pages this run has written, and which have not changed."""
        pages = page_names(result.id for result in results.submissions)
        with Update(self._folder) as update:
            everyone = self._add_code(update, results, pages)
            results = replace(results, submissions=everyone, folder_id=self._record.id)
            feedback = self._add_pages(update, results, pages, done)
            self._add_marking_page(update, results, pages)
            update.add(CASES, self._cases)
            update.add(INDEX, class_page(results))
            update.add(RESULTS, as_json(results))
            update.add(GRADES, grades_csv(results))
            if gradebook:
                update.add(GRADEBOOK, gradebook)
            elif not update.is_changed(GRADES):  # so the last one is still right
                update.keep(GRADEBOOK)
            if feedback:
                update.add(FEEDBACK, feedback)
            self.set_aside += update.commit(self._record, remove_first=(GRADEBOOK, FEEDBACK))
        (self._folder / MARKS).mkdir(exist_ok=True)
        if not (self._folder / OVERRIDES).exists():
            write_whole([(self._folder / OVERRIDES, content("templates", OVERRIDES).read_bytes())])

    def _add_code(
        self, update: Update, results: Results, pages: Mapping[str, str]
    ) -> tuple[SubmissionResult, ...]:
        if self._handed_in:
            update.keep_folder(CODE)
        for result in results.submissions:
            if result.id in self._handed_in:
                continue
            folder = f"{CODE}/{pages[result.id].removesuffix('.html')}"
            files = self._run.files_of(result.id)
            if files and not files.is_unreadable:
                copied, self._handed_in[result.id] = code_export.exported(files)
                for name, data in copied.items():
                    update.add(f"{folder}/{name}", data)
            else:  # what is there may be the only copy
                self._handed_in[result.id] = result.handed_in
                update.keep_folder(folder)
        return tuple(replace(it, handed_in=self._handed_in[it.id]) for it in results.submissions)

    def _add_pages(
        self, update: Update, results: Results, pages: Mapping[str, str], done: Container[str]
    ) -> bytes | None:
        """Gives the zip of feedback, if any can be handed back."""
        archive = Archive()
        for result in results.submissions:
            name = f"{STUDENTS}/{pages[result.id]}"
            if result.id in done:
                page = inside(self._folder, name).read_text(encoding="utf-8")
                update.keep(name)
            else:
                page = student_page(result, results)
                update.add(name, page)
            if can_go_back(result):
                archive.add(*feedback_file(result, results, page, partial(self._source, result)))
        return archive.finish() if any(map(can_go_back, results.submissions)) else None

    def _source(self, result: SubmissionResult) -> str:
        work = self._run.work_of(result.id)
        return work.sources.get(work.main, "") if work else ""

    def _add_marking_page(self, update: Update, results: Results, pages: Mapping[str, str]) -> None:
        marking = MarkingPage(results, pages, self._entries, self._run.listing)
        for path, contents in marking.files(self._folder):
            update.add(path.relative_to(self._folder).as_posix(), contents)
        update.keep(*(f"{SCRIPTS}/{name}.js" for name in marking.scripts))
