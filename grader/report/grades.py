"""grades.csv, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from grader.report.pages import page_names
from grader.report.text import one_line
from grader.results import Results, shown

_FORMULA_STARTS = tuple("=+-@\t\uff1d\uff0b\uff0d\uff20")


def as_csv(rows: Iterable[Sequence[object]], quoting: int = csv.QUOTE_MINIMAL) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()


def grades_csv(results: Results) -> str:
    # Excel shows 0429 as 429 whatever a CSV does. The page's name keeps the two apart there.
    pages = page_names(result.id for result in results.submissions)
    head = ["id", "name", "status", "score", "max_score", *results.problems]
    rows = [[*head, "late", "comment", "needs_a_look", "page", "adjust"]]
    for result in results.submissions:
        scores = {p.name: None if p.awaits_marker else p.score for p in result.problems}
        counts = result.score is not None and not result.excused
        rows.append(
            [
                _text(result.id),
                _text(result.student.name),
                "excused"
                if result.excused
                else "unmarked"
                if result.is_unfinished
                else result.status,
                shown(result.score) if counts and not result.is_unfinished else "",
                shown(result.max_score),
                *(shown(scores.get(name, 0)) if counts else "" for name in results.problems),
                "late" if result.student.late else "",
                _text(result.comment),
                _text(" ".join(result.flags)),
                f"students/{pages[result.id]}",
                f"{result.adjust.points:g}" if result.adjust else "",
            ]
        )
    # The mark tells Excel that this is UTF-8. The quotes keep a ; from starting a new cell.
    return "\ufeff" + as_csv(rows, csv.QUOTE_ALL)


def _text(cell: str) -> str:
    cell = one_line(cell)
    return f"'{cell}" if cell.lstrip(" ").startswith(_FORMULA_STARTS) else cell
