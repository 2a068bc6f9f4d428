"""The HTML pages. Each is one file, and asks the network for nothing."""

import contextlib
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateNotFound,
    select_autoescape,
)
from markupsafe import Markup

from grader import __version__
from grader.content import content
from grader.errors import GraderBroke
from grader.files import is_reserved
from grader.report import pictures, stepping, summary
from grader.report.failure_groups import grouped_failures
from grader.report.overview import Overview
from grader.report.text import literal
from grader.results import Results, SubmissionResult, for_student, shown
from grader.serialise import digest


def page_names(ids: Iterable[str]) -> dict[str, str]:
    """A file name for each id, safe and distinct even where letter case is ignored."""
    names: dict[str, str] = {}
    taken = set()
    safe = {id: re.sub(r"[^\w.-]|^[.-]", "_", id)[:50] for id in ids}
    for id, name in sorted(safe.items(), key=lambda pair: (pair[0] != pair[1], pair[0])):
        if not name or name.casefold() in taken or is_reserved(name):
            name = f"{name.replace('.', '_')}-{digest(id)[:8]}"
        taken.add(name.casefold())
        names[id] = f"{name}.html"
    return names


def student_page(result: SubmissionResult, results: Results) -> str:
    return render("student.html", result=for_student(result), results=results)


def class_page(results: Results) -> str:
    pages = page_names(result.id for result in results.submissions)
    return render("class.html", results=results, overview=Overview(results), pages=pages)


def render(template: str, **values: Any) -> str:
    try:
        return _environment().get_template(template).render(values)
    except (TemplateNotFound, OSError) as error:
        raise GraderBroke(f"a template is missing ({error}); install maze-grader again") from error


def compile_templates(*names: str) -> None:
    """Ahead of need: these, and those of a student's page. `render` reports any that is missing."""
    with contextlib.suppress(TemplateNotFound, OSError):
        for name in *names, "student.html", "base.html", "parts.html", "debugger.html":
            _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(content("templates")),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: literal(value) if type(value) is str else value,
    )
    environment.filters.update(shown=shown, out_of=summary.out_of)
    environment.globals.update(
        stepping=stepping,
        grouped_failures=grouped_failures,
        summary=summary,
        pictures=pictures,
        asset=_asset,
        grader_version=__version__,
    )
    return environment


@cache
def _asset(name: str) -> Markup:
    return Markup(content("templates", name).read_text(encoding="utf-8"))
