"""Every student's page, named so that Canvas or Moodle hands it back to them."""

import re

from grader.files import zipped
from grader.report.pages import student_page
from grader.results import Results, Student, SubmissionResult

_NAMES = {"canvas": "{}_feedback.html", "moodle": "{}/feedback.html"}


def can_go_back(result: SubmissionResult) -> bool:
    """The platform knows a student's feedback only by the name that it gave their file."""
    return bool(result.student.prefix) and result.status != "error"


def feedback_zip(results: Results) -> bytes | None:
    theirs = list(filter(can_go_back, results.submissions))
    pages = ((_name(r.student), student_page(r, results)) for r in theirs)
    return zipped(pages) if theirs else None


def _name(student: Student) -> str:
    prefix = student.prefix
    if student.platform == "canvas":
        # Canvas takes the first part that is a number for the user, even in a group's name.
        name = re.sub(r"(?<![^_])(?=[0-9]+(_|$))", "n", student.name)
        prefix = name + prefix.removeprefix(student.name)
    return _NAMES[student.platform].format(prefix)
