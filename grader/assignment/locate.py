"""Finding an assignment's file from what the user typed."""

from pathlib import Path

from grader.content import content
from grader.errors import BadInput, GraderBroke

BUILT_IN = "mazes", "hwk5", "corn-maze", "grid-judge"


def locate(name: str, folder: Path = Path()) -> Path:
    """A built-in name, a YAML file, or a folder that holds assignment.yaml."""
    if name in BUILT_IN:
        path = content("testcases", f"{name}.yaml")
        if not path.is_file():
            raise GraderBroke(f"{path}: is missing; install maze-grader again")
        return path
    path = folder / name
    path = path / "assignment.yaml" if path.is_dir() else path
    if not path.is_file():
        raise BadInput(
            f"{path}: no such assignment. Give a YAML file, or one of {', '.join(BUILT_IN)}."
        )
    return path
