"""Finding an assignment's file from what the user typed."""

from pathlib import Path

from grader.content import built_in_assignments, content
from grader.errors import BadInput, GraderBroke

BUILT_IN = built_in_assignments()


def locate(name: str, folder: Path = Path()) -> Path:
    """A built-in name, a YAML file, or a folder that holds assignment.yaml."""
    if name in BUILT_IN:
        return content("testcases", f"{name}.yaml")
    if not BUILT_IN:
        raise GraderBroke(f"{content('testcases')}: is missing; install maze-grader again")
    path = folder / name
    path = path / "assignment.yaml" if path.is_dir() else path
    if not path.is_file():
        raise BadInput(
            f"{path}: no such assignment. Give a YAML file, or one of {', '.join(BUILT_IN)}."
        )
    return path
