"""Every student's page, named so that Canvas or Moodle hands it back to them."""

from grader.files import zipped
from grader.report.pages import student_page
from grader.results import Results, SubmissionResult

_NAMES = {"canvas": "{}_feedback.html", "moodle": "{}/feedback.html"}


def can_go_back(result: SubmissionResult) -> bool:
    """The platform knows a student's feedback only by the name that it gave their file."""
    return bool(result.student.prefix) and result.status != "error"


def feedback_zip(results: Results) -> bytes | None:
    theirs = list(filter(can_go_back, results.submissions))
    pages = (
        (_NAMES[r.student.platform].format(r.student.prefix), student_page(r, results))
        for r in theirs
    )
    return zipped(pages) if theirs else None
