"""marking.html, and the scripts in marking/ from which it loads one student at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader import __version__
from grader.classroom.mark_entries import FORMAT, WHOLE_CLASS
from grader.classroom.marking import LIVE_FLAGS
from grader.report.pages import render
from grader.results import ByHand, ProblemResult, Results, RuleResult, SubmissionResult
from grader.serialise import digest, to_json
from grader.store.layout import MARKS, OVERRIDES

if TYPE_CHECKING:
    from grader.classroom.mark_forms import Entry

PAGE, SCRIPTS = "marking.html", "marking"


class MarkingPage:
    """Each script is named by a digest of what it holds.

    So a regrade writes only what is new, and a page left open never shows newer code than the
    work that it will record as seen.
    """

    def __init__(
        self,
        results: Results,
        pages: Mapping[str, str],
        entries: Mapping[str, Mapping[str, Entry]],
        listing: Callable[[SubmissionResult], str | None],
    ) -> None:
        self._results, self._pages, self._entries, self._listing = results, pages, entries, listing
        self.scripts: set[str] = set()

    def files(self, folder: Path) -> Iterator[tuple[Path, str]]:
        rows, there = [], {path.stem for path in (folder / SCRIPTS).glob("*.js")}

        def script(name: str, json: str) -> tuple[Path, str]:
            there.add(name)
            return folder / SCRIPTS / f"{name}.js", f'loaded("{name}", {json});\n'

        for result in self._results.submissions:
            findings = _findings(result)
            found, code = digest(findings), digest([__version__, result.digest])
            if found not in there:
                yield script(found, to_json(findings))
            if code not in there and (listing := self._listing(result)):
                yield script(code, listing)
            self.scripts |= {found, code}
            scripts = {"findings": found, "code": code if code in there else ""}
            rows.append(self._row(result) | scripts)
        page = render("marking/page.html", results=self._results, data=self._data(rows))
        yield folder / PAGE, page

    def _data(self, rows: list[dict[str, Any]]) -> dict[str, Any]:
        results = self._results
        read = {id for result in results.submissions for id in result.entries_read}
        present = {entry.id for theirs in self._entries.values() for entry in theirs.values()}
        return {
            "assignment": results.assignment,
            "format": FORMAT,
            "folder": MARKS,
            "overrides": OVERRIDES,
            "folderId": results.folder_id,
            "removedEntries": sorted(read - present),
            "problems": [
                {"name": name, "points": points, **_rubric(results.by_hand.get(name))}
                for name, points in results.problems.items()
            ],
            "classEntries": [it.as_data() for it in self._entries.get(WHOLE_CLASS, {}).values()],
            "mistakes": {
                _mistake(problem, rule): rule.mistake if rule.diagnosis else f"Fails: {rule.title}"
                for result in results.submissions
                for problem, rule in result.failures()
            },
            "students": rows,
        }

    def _row(self, result: SubmissionResult) -> dict[str, Any]:
        automatic = {
            p.name: p.score if p.automatic_score is None else p.automatic_score
            for p in result.problems
        }
        return {
            "id": result.id,
            "name": result.student.name,
            "section": result.student.section,
            "group": result.student.group,
            "late": result.student.late,
            "page": self._pages[result.id],
            "status": result.status,
            "digest": result.digest,
            "flags": [flag for flag in result.flags if not flag.startswith(LIVE_FLAGS)],
            "automatic": [automatic.get(name, 0) for name in self._results.problems],
            "mistakes": list(dict.fromkeys(_mistake(*pair) for pair in result.failures())),
            "entries": [_entry(it, result) for it in self._entries.get(result.id, {}).values()],
        }


def _rubric(by_hand: ByHand | None) -> dict[str, Any]:
    if not by_hand:
        return {}
    items = [{"id": id, "points": it.points, "text": it.text} for id, it in by_hand.rubric.items()]
    return {"rubric": items, "start": by_hand.start}


def _entry(entry: Entry, result: SubmissionResult) -> dict[str, Any]:
    """A saved entry goes as it came, since Save writes it again. A typed one gains its basis."""
    if not entry.typed_in:
        return entry.as_data()
    with_basis: dict[str, Any] = result.entries.get(entry.id, entry.as_data())
    return with_basis | {"by": entry.by, "typed_in": entry.typed_in}


def _mistake(problem: ProblemResult, rule: RuleResult) -> str:
    return f"{problem.name}/{rule.diagnosis or rule.name}"


def _findings(result: SubmissionResult) -> dict[str, Any]:
    return {
        "notes": [note.text for note in result.notes],
        "handedIn": result.handed_in,
        "suspects": [it for problem in result.problems for it in problem.suspects],
        "failures": [_failure(*pair) for pair in result.failures()],
    }


def _failure(problem: ProblemResult, rule: RuleResult) -> dict[str, Any]:
    case = rule.counterexample
    return {
        "problem": problem.name,
        "rule": rule.name,
        "title": rule.mistake or rule.title,
        "mistake": _mistake(problem, rule),
        "lost": rule.max_score - rule.score,
        "remarks": [remark.text for remark in rule.remarks],
        "case": case and [case.call, case.expected_text, case.got_text],
    }
