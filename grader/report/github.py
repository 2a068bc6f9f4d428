"""A step summary and annotations for GitHub Actions."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from click import unstyle

from grader.report.summary import VERDICTS, headline, out_of
from grader.report.terminal import details, report
from grader.report.text import for_log
from grader.results import Results

_MOST_ANNOTATIONS, _ANNOTATION_LENGTH = 10, 3500  # GitHub drops or cuts what is over


def step_summary(results: Results) -> str:
    """Whatever the student wrote is inside the code fence."""
    (result,) = results.submissions
    score = out_of(result) if result.status == "graded" else "not graded"
    lines = [f"## {results.title}: {score}", ""]
    if result.problems:
        lines += ["| Rule | Verdict | Points |", "|---|---|---|"]
    for problem in result.problems:
        for rule in problem.rules:
            verdict = "**failed**" if rule.passed is False else VERDICTS[rule.passed]
            lines.append(f"| `{problem.name}::{rule.name}` | {verdict} | {out_of(rule)} |")
    text = unstyle(report(results))
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 3)
    return "\n".join([*lines, "", f"{fence}text", text, fence, ""])


def annotations(results: Results, folder: PurePosixPath) -> Iterator[str]:
    """`folder` is the submission's, from the top of the repository."""
    (result,) = results.submissions
    if result.status != "graded":
        yield f"::error title=Not graded::{_escaped(result.notes[0].text)}"
    for problem, rule in list(result.failures())[:_MOST_ANNOTATIONS]:
        places = [
            line for said in (rule.counterexample, *rule.remarks) if said for line in said.lines
        ]
        line = places[-1] if places else problem.defined_at
        properties = {
            "file": str(folder / (line.file if line else result.file)),
            "line": str(line.number if line else 1),
            "title": f"{problem.name} / {rule.name}",
        }
        listed = ",".join(
            f"{name}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
            for name, value in properties.items()
        )
        message = "\n".join(details(rule, with_script=False)) or headline(rule)
        level = "error" if rule.max_score else "warning"
        yield f"::{level} {listed}::{_escaped(message[:_ANNOTATION_LENGTH])}"


def _escaped(text: str) -> str:
    return for_log(text).replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
