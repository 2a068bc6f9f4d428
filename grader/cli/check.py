"""`check`, as both the `grader` command and the student's kit run it."""

import contextlib
import os
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, TypeVar

import click

from grader.cli import console
from grader.errors import BadInput, GraderBroke
from grader.languages import new_launcher
from grader.ownership import MARK, refuse_unless_ours, write_marked

if TYPE_CHECKING:
    from grader.assignment.model import Assignment
    from grader.results import Results

F = TypeVar("F", bound=Callable[..., object])


def check_options(command: F) -> F:
    file = click.Path(path_type=Path, dir_okay=False)
    for option in (
        click.option("--junit", type=file, help="Write JUnit XML here."),
        click.option("--json", type=file, help="Write the results as JSON here."),
        click.option("--html", type=file, help="Write the feedback page here."),
        click.option("--examples", is_flag=True, help="Run only the handout's examples."),
        click.argument("path", required=False, type=click.Path(path_type=Path)),
    ):
        command = option(command)
    return command


def check(
    load: "Callable[[], Assignment]",
    path: Path,
    examples: bool,
    html: Path | None,
    json: Path | None,
    junit: Path | None,
) -> int:
    _refuse_unfit([output for output in (html, json, junit) if output], path)
    # The worker starts on another core while this process imports and reads the cases.
    with new_launcher() as warm:
        with contextlib.suppress(GraderBroke):  # it is tried again, and reported, when needed
            warm.warm_up()
        from grader.one_student import check_in_stages
        from grader.report.terminal import pointers, report
        from grader.results import as_json

        if html:
            warm.meanwhile.add(_get_the_page_ready)
        stages = check_in_stages(path, load(), examples, warm)
        console.show(report(results := next(stages)))
        try:
            for results in stages:
                if said := pointers(results):
                    console.show(said)
        except KeyboardInterrupt:  # the marks stand, so the reports are still worth writing
            console.say("Stopped looking for the faulty line.", to_errors=True)
    (result,) = results.submissions
    files: dict[Path, str | bytes] = {}
    if html:
        from grader.report.pages import student_page

        files[html] = student_page(result, results)
    if json:
        files[json] = "".join(as_json(results, about=MARK))
    if junit:
        from grader.report.junit import junit_xml

        files[junit] = junit_xml(results)
    write_marked(files)
    if html:
        console.say(f"Open {html} for pictures and more.")
    if os.environ.get("GITHUB_ACTIONS") == "true":
        _tell_github(results, path)
    return 3 if result.status == "error" else 0 if result.all_passed else 1


def _refuse_unfit(outputs: list[Path], work: Path) -> None:
    if len({output.resolve() for output in outputs}) < len(outputs):
        raise BadInput("Give --html, --json and --junit a file each.")
    for output in outputs:
        if output.resolve() == work.resolve():
            raise BadInput(f"{output}: is the work to check. Name a new file for the report.")
    refuse_unless_ours(outputs)


def _get_the_page_ready() -> None:
    from grader.report.pages import compile_templates

    compile_templates()


def _tell_github(results: "Results", path: Path) -> None:
    from grader.report.github import annotations, step_summary

    folder = os.path.relpath(
        path if path.is_dir() else path.parent, os.environ.get("GITHUB_WORKSPACE") or "."
    )
    for annotation in annotations(results, PurePosixPath(Path(folder).as_posix())):
        click.echo(annotation)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as file:
            file.write(step_summary(results))
