"""Every student's page, named so that Canvas or Moodle hands it back to them."""

from grader.files import zipped
from grader.report.pages import student_page
from grader.results import Results

_NAMES = {"canvas": "{}_feedback.html", "moodle": "{}/feedback.html"}


def feedback_zip(results: Results) -> bytes | None:
    theirs = [
        r for r in results.submissions if r.student.platform in _NAMES and r.status != "error"
    ]
    pages = (
        (_NAMES[r.student.platform].format(r.student.prefix), student_page(r, results))
        for r in theirs
    )
    return zipped(pages) if theirs else None
