"""check.pyz: the engine, its pure-Python dependencies and frozen cases, in one file."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from grader.assignment.model import Assignment
from grader.content import PACKAGE, content
from grader.errors import GraderBroke
from grader.files import zipped
from grader.pack.solutions import public_files
from grader.serialise import to_json
from grader.validate import problem_files

_DEPENDENCIES = "click", "jinja2", "markupsafe", "landlock", "pyseccomp"
_OLDEST_PYTHON = 10
# Only these go in. `mazes` is listed by the file, since its generators would be solutions.
_ENGINE = """
    __init__.py cases.py one_student.py practice.py slip_credit.py
    content.py errors.py files.py given.py immutable.py ownership.py results.py serialise.py
    values.py
    answers/* intake/* judge/**/* mistakes/* problem/* report/* sandbox/**/* explain/**/*
    languages/**/*
    assignment/__init__.py assignment/exercise.py assignment/model.py
    cli/__init__.py cli/check.py cli/console.py cli/kit.py
    mazes/__init__.py mazes/edits.py mazes/family.py mazes/features.py mazes/grid.py mazes/maze.py
    mazes/recipe.py
"""


def build_kit(assignment: Assignment, entry: str) -> bytes:
    """`entry` is the function in grader.cli.kit that the file runs."""
    start = content("templates", "packs", "kit_main.py").read_text(encoding="utf-8")
    files = kit_files(assignment, _DEPENDENCIES, is_public=entry != "gradescope")
    digest = hashlib.sha256(repr(files).encode()).hexdigest()[:16]
    start = start.replace("ENTRY", entry).replace("DIGEST", digest)
    return b"#!/usr/bin/env python3\n" + zipped([("__main__.py", start), *files])


def kit_files(
    assignment: Assignment, dependencies: Sequence[str], is_public: bool = True
) -> list[tuple[str, bytes]]:
    files = list(_assignment_files(assignment, is_public))
    for file in sorted(file for pattern in _ENGINE.split() for file in PACKAGE.glob(pattern)):
        if file.is_file() and file.parent.name != "__pycache__":
            files.append((f"grader/{file.relative_to(PACKAGE).as_posix()}", file.read_bytes()))
    templates = content("templates")
    of_the_page = (templates / "practice" / name for name in ("results.html", "report.js"))
    for file in *sorted(templates.glob("*.*")), *of_the_page:
        name = file.relative_to(templates).as_posix()
        files.append((f"grader/data/templates/{name}", file.read_bytes()))
    return files + [file for name in dependencies for file in _installed_files(name)]


def _assignment_files(assignment: Assignment, is_public: bool) -> Iterator[tuple[str, bytes]]:
    """Its cases, and its problem files, each folder of them under a number."""
    testcases, problems = content("testcases"), []
    folders: dict[Path, str] = {}
    for exercise in assignment.problems:
        home = exercise.path.parent
        place = f"own-{len(folders)}" if exercise.file else home.relative_to(testcases).as_posix()
        place = folders.setdefault(home, place)
        problems.append(replace(exercise, file=exercise.file and f"{place}/{exercise.path.name}"))
    for home, place in folders.items():
        exercises = [it for it in assignment.problems if it.path.parent == home]
        if is_public:
            files = public_files(exercises, assignment)
        else:
            files = {file: file.read_bytes() for file in problem_files(exercises)}
        for file, contents in files.items():
            yield f"grader/data/testcases/{place}/{file.relative_to(home).as_posix()}", contents
    yield "grader/data/testcases/kinds.json", (testcases / "kinds.json").read_bytes()
    frozen = to_json(replace(assignment, problems=tuple(problems)))
    yield "grader/data/assignment.json", frozen.encode()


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
