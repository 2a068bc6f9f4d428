"""check.pyz: the engine, its pure-Python dependencies and frozen cases, in one file."""

import hashlib
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from grader.assignment.model import Assignment
from grader.content import PACKAGE, content
from grader.errors import GraderBroke
from grader.files import zipped
from grader.records import to_json

_DEPENDENCIES = "click", "jinja2", "markupsafe", "landlock", "pyseccomp"
_OLDEST_PYTHON = 10
# Only an instructor needs these, and some of them would be a solution.
_LEFT_OUT = re.compile(
    r"(data|pack|verify|classroom)/|(prepare|validate|yamlfile|pytest_plugin)\.py"
    r"|assignment/(?!model|__init__)|mazes/(solvers|generators|recipe)|report/gallery|cli/grade"
)


def build_kit(assignment: Assignment, entry: str) -> bytes:
    """`entry` is the function in grader.cli.kit that the file runs."""
    start = content("templates", "packs", "kit_main.py").read_text(encoding="utf-8")
    files: list[tuple[str, str | bytes]] = [
        ("grader/data/assignment.json", to_json(assignment)),
    ]
    for file in sorted(PACKAGE.rglob("*")):
        name = file.relative_to(PACKAGE).as_posix()
        if file.suffix in (".py", ".js") and not _LEFT_OUT.match(name):
            files.append((f"grader/{name}", file.read_bytes()))
    for file in sorted(content("templates").iterdir()):
        if file.is_file():
            files.append((f"grader/data/templates/{file.name}", file.read_bytes()))
    files += [file for name in _DEPENDENCIES for file in _installed_files(name)]
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:16]
    start = start.replace("ENTRY", entry).replace("DIGEST", digest)
    return b"#!/usr/bin/env python3\n" + zipped([("__main__.py", start), *files])


def _installed_files(name: str) -> Iterator[tuple[str, bytes]]:
    package = metadata.distribution(name)
    oldest = (
        re.search(r">= *3\.(\d+)", package.metadata["Requires-Python"] or "")
        if "Requires-Python" in package.metadata
        else None
    )
    if oldest and int(oldest[1]) > _OLDEST_PYTHON:
        raise GraderBroke(
            f"{name} {package.version} would not run on a student's Python 3.{_OLDEST_PYTHON}; "
            "install maze-grader with its constraints.txt"
        )
    yield f"licences/{name}/METADATA", (package.read_text("METADATA") or "").encode()
    for file in package.files or ():
        if file.suffix == ".py" and ".." not in file.parts:
            yield file.as_posix(), Path(str(file.locate())).read_bytes()
        elif file.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "NOTICE")):
            yield f"licences/{name}/{file.name}", Path(str(file.locate())).read_bytes()
