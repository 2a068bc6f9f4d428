"""An assignment ready to grade with: from a store if nothing changed, else from its YAML."""

import contextlib
import hashlib
import json
import os
import shutil
from collections.abc import Callable
from dataclasses import field
from pathlib import Path

from grader.assignment.locate import locate
from grader.assignment.model import FORMAT, Assignment
from grader.content import engine_digest
from grader.errors import GraderBroke
from grader.files import write_whole
from grader.immutable import immutable
from grader.judge.requests import remember_calls, written_calls
from grader.languages import guess_language
from grader.mazes.maze import Maze
from grader.serialise import digest, from_data, to_json

CACHE_VARIABLE = "MAZE_GRADER_CACHE"


@immutable
class Frozen:
    """An assignment's cases, and the digests of everything that they were made from."""

    format: int
    engine: str
    sources: dict[str, str]  # by path from the assignment's folder
    assignment: Assignment
    folder: str = ""  # the assignment's, from which its problem files are loaded
    # Where each tool that did not work was, if anywhere. Its solutions and driver are untested.
    unusable_tools: dict[str, str] = field(default_factory=dict)


def prepare(
    name: str, seed: int, saved: Path | None = None, say: Callable[[str], object] = str
) -> Frozen:
    """`saved` is where a class's cases were kept, and comes before the cache."""
    path = locate(name).resolve()
    cached = cache_folder() / f"{digest([str(path), seed])}.json"
    for store in filter(None, (saved, cached)):
        if frozen := _still_current(store, path, seed):
            return frozen
    # Only now are PyYAML and Pydantic needed.
    from grader.assignment.spec import AssignmentSpec
    from grader.validate import problem_files, validated
    from grader.validate.drivers import check_drivers
    from grader.validate.right import check_right_solutions

    spec = AssignmentSpec(locate(name))
    say("Making the cases, and trying the assignment's own solutions. This is done once.")
    assignment = validated(spec, seed)
    unusable = check_drivers(spec, assignment) | check_right_solutions(spec, assignment)
    tools = {tool: _place_of(tool) for tool in sorted(unusable)}
    made_from = [path, *spec.read_from, *spec.references, *spec.starters, *spec.right, *spec.wrong]
    made_from += problem_files(assignment.problems)
    sources = {_relative(file, path): _digest_of(file) for file in made_from}
    frozen = Frozen(FORMAT, engine_digest(), sources, assignment, str(path.parent), tools)
    with contextlib.suppress(GraderBroke):  # without a cache it is only slower
        entry = vars(frozen) | {"calls": written_calls(assignment)}
        write_whole([(cached, to_json(entry))])
    return frozen


def changed_mazes(saved: Path, assignment: Assignment) -> dict[str, tuple[int, int]]:
    """For each problem whose mazes are not the saved ones: how many went, and how many came."""
    try:
        problems = json.loads(saved.read_bytes())["assignment"]["problems"]
        old = {p["names"][0]: {from_data(Maze, c["puzzle"]) for c in p["cases"]} for p in problems}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        old = {}
    new = {
        exercise.name: {case.maze for case in exercise.cases} for exercise in assignment.problems
    }
    changed = [name for name in new if name in old and old[name] != new[name]]
    return {name: (len(old[name] - new[name]), len(new[name] - old[name])) for name in changed}


def cache_folder() -> Path:
    if chosen := os.environ.get(CACHE_VARIABLE):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("maze-grader")


def _still_current(store: Path, path: Path, seed: int) -> Frozen | None:
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(store.read_bytes())
        if (
            (data["engine"], data["assignment"]["seed"]) == (engine_digest(), seed)
            and next(iter(data["sources"])) == path.name
            and data.get("folder", "") == str(path.parent)
            and all(_place_of(tool) == old for tool, old in data["unusable_tools"].items())
            and all(_digest_of(path.parent / file) == old for file, old in data["sources"].items())
        ):
            frozen = from_data(Frozen, data)
            if "calls" in data:  # which a class's own cases.json does without
                remember_calls(frozen.assignment, data["calls"])
            return frozen
    return None


def _place_of(tool: str) -> str:
    return shutil.which(tool) or ""


def _relative(file: Path, assignment: Path) -> str:
    with contextlib.suppress(ValueError):  # on another drive
        return os.path.relpath(file.resolve(), assignment.parent)
    return str(file.resolve())


def _digest_of(path: Path) -> str:
    files = [path]
    if path.is_dir():
        files = sorted(
            file for file in path.iterdir() if file.is_file() and guess_language(file.name)
        )
    return hashlib.sha256(b"".join(f.name.encode() + f.read_bytes() for f in files)).hexdigest()
