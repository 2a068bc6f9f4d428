"""`grade`: a class, from its paths to the files in the results folder."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from grader.classroom import outputs
from grader.classroom.changes import moved
from grader.classroom.overrides import read_overrides
from grader.classroom.pool import cores
from grader.classroom.run import ClassRun
from grader.cli.console import say
from grader.errors import BadInput
from grader.prepare import prepare
from grader.report.gradebook import fill, read_sheet
from grader.report.summary import unprotected
from grader.report.text import one_line


def grade_class(
    paths: Sequence[Path],
    name: str,
    output: Path,
    jobs: int | None,
    seed: int,
    gradebook: Path | None,
    column: str | None,
) -> int:
    # Everything that the instructor can get wrong is read before anything is graded.
    if output.exists() and not output.is_dir():
        raise BadInput(f"{output}: is a file; -o takes a folder")
    if column and not gradebook:
        raise BadInput("--column needs --gradebook")
    run = ClassRun(paths, prepare(name, seed, saved=output / outputs.CASES), output)
    assignment, overrides = run.assignment, {}
    if (file := output / outputs.OVERRIDES).exists():
        overrides = read_overrides(file, run.names, assignment.points)
    sheet = gradebook and read_sheet(gradebook, column, (assignment.name, assignment.title))

    bar = click.progressbar(length=len(run.names), label="Grading", show_pos=True, file=sys.stderr)
    with bar:
        automatic = run.grade(jobs or cores(), lambda: bar.update(1))
    results = assignment.results(
        *(
            override.applied(result, run.before.get(result.id), assignment.points)
            if (override := overrides.get(result.id))
            else result
            for result in automatic
        )
    )
    filled, unmatched = fill(sheet, results) if sheet else (None, [])
    outputs.write_outputs(output, results, run.cases_json, filled, run.before)
    run.forget_the_gone()

    everyone = results.submissions
    statuses = Counter(result.status for result in everyone)
    counts = ", ".join(f"{statuses[status]} {status}" for status in sorted(statuses))
    unchanged = len(everyone) - run.graded
    say(
        f"{assignment.title}: {counts}"
        + f" ({unchanged} unchanged since the last run)" * bool(unchanged)
        + "."
    )
    for note in filter(None, (*run.notes, unprotected(results))):
        say(one_line(note))
    changes = list(moved(run.before, results))
    _list("Marks that moved", changes or ["none"] * bool(run.before))
    _list("Needs a look", [f"{r.who}: {' '.join(r.flags)}" for r in everyone if r.flags])
    _list("About the gradebook", unmatched)
    if filled:
        say(f"Upload {output / outputs.GRADEBOOK} as the grades.")
    elif (output / outputs.GRADEBOOK).exists() and changes:
        say(f"{output / outputs.GRADEBOOK} is now out of date. Give --gradebook again.")
    if (output / outputs.FEEDBACK).exists():
        say(f"Upload {output / outputs.FEEDBACK} as the feedback.")
    say(f"Open {output / 'index.html'}")
    return 3 if statuses["error"] else 0


def _list(title: str, lines: list[str]) -> None:
    if lines:
        say("\n  ".join([f"{title}:", *map(one_line, lines)]))
