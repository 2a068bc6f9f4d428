"""Filling in a Canvas gradebook export or a Moodle grading worksheet."""

import csv
import io
import re
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from grader.errors import BadInput
from grader.report.grades import as_csv
from grader.results import Results, Student, SubmissionResult, exact, shown

_MOST_BYTES = 50 * 2**20
_EXCUSED = "EX"
_NUMBER = re.compile(r"\s*\d+([.,]\d+)?\s*")
_CANVAS_ASSIGNMENT = re.compile(r"(.+) \((\d+)\)")
_PARTICIPANT = re.compile(r"\D+(\d+)")


@dataclass(frozen=True)
class Sheet:
    platform: str
    top: list[list[str]]  # the header, and the rows that are no student's
    rows: list[list[str]]
    ids: list[str]  # of each row, as in the platform's download
    naming: slice  # the columns that say who a row is
    column: int
    maximum: Fraction | None
    kept: list[int]  # the columns to write

    @property
    def students(self) -> dict[str, Student]:
        names = (row[self.naming][0] if row[self.naming] else "" for row in self.rows)
        return {id: Student(name, self.platform) for id, name in zip(self.ids, names, strict=True)}


def read_sheet(path: Path, column: str | None, names: tuple[str, ...]) -> Sheet:
    """`names` are the assignment's, to find its column by when none is given."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise BadInput(f"{path}: is over the limit of {_MOST_BYTES // 2**20} MB")
        text = path.read_bytes().decode("utf-8-sig")
        readings = (_rows(text, delimiter) for delimiter in ",;\t")
        head, *rows = max(readings, key=lambda rows: sum(map(bool, rows[0])) if rows else 0)
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
    except (UnicodeDecodeError, csv.Error) as error:
        raise BadInput(
            f'{path}: is not a CSV file in UTF-8; save the sheet as "CSV UTF-8"'
        ) from error
    except ValueError as error:
        raise BadInput(f"{path}: is empty") from error
    rows = [row + [""] * (len(head) - len(row)) for row in rows]
    try:
        if {"ID", "Section"} <= set(head):
            return _canvas(head, rows, column, names)
        if rows and all(_PARTICIPANT.fullmatch(row[0]) for row in rows):
            return _moodle(head, rows, column)
    except LookupError as error:
        raise BadInput(f"{path}: {error}") from None
    raise BadInput(f"{path}: is neither a Canvas gradebook export nor a Moodle grading worksheet")


def fill(sheet: Sheet, results: Results) -> tuple[str | None, list[str]]:
    """The sheet to upload, if anyone is in it, and what the instructor should know about it."""
    rows, notes = [list(row) for row in sheet.rows], []
    index = defaultdict(set)
    for number, row in enumerate(rows):
        for cell in sheet.ids[number], *row[sheet.naming]:
            index[cell.strip().casefold()].add(number)
    own_ids = {id: number for number, id in enumerate(sheet.ids)}
    claims = defaultdict(list)
    for result in results.submissions:
        if result.student.platform == sheet.platform:
            found = {own_ids[result.id]} if result.id in own_ids else set()
        else:
            found = index.get(result.id.casefold(), set())
        if len(found) == 1:
            claims[min(found)].append(result)
        else:
            notes.append(f"{result.who}: {'several rows match' if found else 'not in the sheet'}")
    if not claims:
        return None, ["Nobody who was graded is in it. Is it this class's, from the same platform?"]
    most = sum(map(exact, results.problems.values()))
    scale = sheet.maximum / most if sheet.maximum and most else Fraction(1)
    students = sheet.students
    for number, row in enumerate(rows):
        old, who = _with_a_point(row[sheet.column]), students[sheet.ids[number]].name
        grade, why_not = _grade(claims[number], sheet.platform, scale)
        if old.strip().upper() == _EXCUSED:
            grade, why_not = "", "excused in the sheet"
        row[sheet.column] = grade or old
        if why_not:
            notes.append(f"{who or sheet.ids[number]}: {why_not}, so the cell is left as it was")
        elif old.strip() and _number(old) != _number(grade):
            notes.append(f"{who or sheet.ids[number]}: {grade} replaces {old}")
    if scale != 1:
        notes.append(f"Marks out of {shown(most)} are scaled to the sheet's {shown(sheet.maximum)}")
    elif not sheet.maximum:
        notes.append(f"The sheet gives no maximum, so marks are out of {shown(most)}")
    return as_csv([row[n] for n in sheet.kept] for row in (*sheet.top, *rows)), notes


def _grade(claims: list[SubmissionResult], platform: str, scale: Fraction) -> tuple[str, str]:
    if len(claims) != 1:
        return "", f"both {claims[0].id} and {claims[1].id} match" if claims else "no submission"
    (result,) = claims
    if result.excused:
        return (
            (_EXCUSED, "") if platform == "canvas" else ("", "excused, which Moodle cannot import")
        )
    if result.score is None:
        return "", "the grader broke"
    if result.status == "missing" and all(p.automatic_score is None for p in result.problems):
        return "", "nothing could be graded"
    return shown(exact(result.score) * scale), ""


def _rows(text: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    return [row for row in rows if "".join(row).strip(" ,;\t")]


def _with_a_point(cell: str) -> str:
    return cell.replace(",", ".") if _NUMBER.fullmatch(cell) else cell


def _number(cell: str) -> Fraction | None:
    return Fraction(_with_a_point(cell)) if _NUMBER.fullmatch(cell) else None


def _canvas(
    head: list[str], rows: list[list[str]], column: str | None, names: tuple[str, ...]
) -> Sheet:
    titles = {n: m for n, cell in enumerate(head) if (m := _CANVAS_ASSIGNMENT.fullmatch(cell))}
    wanted = {name.casefold() for name in ([column] if column else names)}
    fitting = [
        n for n, m in titles.items() if wanted & {part.casefold() for part in m.group(0, 1, 2)}
    ]
    fitting = fitting if fitting or column else list(titles)
    if len(fitting) != 1:
        choices = "; ".join(match[0] for match in titles.values()) or "the sheet has none"
        cause = f'no one column is called "{column}"' if column else "it has several assignments"
        raise LookupError(f"{cause}. Choose with --column: {choices}")
    ours, id, last = fitting[0], head.index("ID"), head.index("Section")
    possible = [row for row in rows if row[0].strip() == "Points Possible"][:1]
    students = [row for row in rows if row[id].strip()]
    for row in possible:
        row[ours] = _with_a_point(row[ours])
    maximum = _number(possible[0][ours]) if possible else None
    ids = [row[id].strip() for row in students]
    # Other assignments' columns are left out, so that an upload cannot undo newer grades there.
    kept = [*range(last + 1), ours]
    return Sheet("canvas", [head, *possible], students, ids, slice(last), ours, maximum, kept)


def _moodle(head: list[str], rows: list[list[str]], column: str | None) -> Sheet:
    if (column or "Grade") in head:
        ours = head.index(column or "Grade")
    else:
        # The headers are translated, but the maximum is one number throughout, after the grade.
        same = [n for n in range(2, len(head)) if len({_number(row[n]) for row in rows} - {0}) == 1]
        ours = max((n - 1 for n in same if _number(rows[0][n])), default=0)
        if column or not ours:
            raise LookupError(f"say which column holds the grade, with --column: {'; '.join(head)}")
    maximum = _number(rows[0][ours + 1]) if ours + 1 < len(head) else None
    if maximum is None and "Scale" in head:
        raise LookupError("this assignment is graded on a scale, and only points can be filled in")
    for row in rows if maximum else ():
        row[ours + 1] = _with_a_point(row[ours + 1])
    ids = [_PARTICIPANT.sub(r"\1", row[0]) for row in rows]
    return Sheet("moodle", [head], rows, ids, slice(1, ours), ours, maximum, list(range(len(head))))
