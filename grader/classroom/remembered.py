"""The assignment and seed that a results folder was last graded with."""

import contextlib
import json
from pathlib import Path

from grader.assignment.locate import BUILT_IN
from grader.classroom.outputs import CASES
from grader.errors import BadInput

DEFAULT = "mazes"


def assignment_and_seed(output: Path, name: str | None, seed: int | None) -> tuple[str, int]:
    """What was given, and otherwise what the folder remembers."""
    earlier, earlier_seed, file, home = DEFAULT, 0, f"{DEFAULT}.yaml", ""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        with open(output / "results.json", "rb") as lines:
            head = json.loads(lines.readline() + b"]}")
        earlier, earlier_seed, file = head["assignment"], head["seed"], f"{head['assignment']}.yaml"
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError, StopIteration):
        saved = json.loads((output / CASES).read_bytes())
        earlier, earlier_seed = saved["assignment"]["name"], saved["assignment"]["seed"]
        file, home = next(iter(saved["sources"])), saved.get("folder", "")
    return name or _find(output, earlier, file, home), earlier_seed if seed is None else seed


def _find(output: Path, name: str, file: str, home: str) -> str:
    """A folder from the first release has no `home`, and a built-in's moves with an upgrade."""
    if home and Path(home, file).is_file():
        return str(Path(home, file))
    if name in BUILT_IN and file == f"{name}.yaml" and Path(home).name in ("", "testcases"):
        return name
    raise BadInput(
        f"{output}: was graded with the assignment {name}"
        + (f", but {Path(home, file)} is no longer there" if home else "")
        + ". Give its file with -a."
    )
