"""The keys of an assignment's YAML. The published JSON Schema is made from these classes."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue

from grader.mazes.generators import GENERATORS
from grader.mazes.kinds import KINDS
from grader.mazes.recipe import SCATTER
from grader.yamlfile import Section, unknown


def _one_or_more(item: Any) -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=item | list[item],
    )


def _one_of(what: str, names: list[str]) -> tuple[Any, Any]:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"is an {unknown(what, name, names)}")
        return name

    return AfterValidator(check), Field(json_schema_extra={"enum": list(names)})


def _ascending(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("should be [least, most]")
    return pair


_IS_KIND, _KIND_CHOICES = _one_of("kind", list(KINDS))
_IS_GENERATOR, _GENERATOR_CHOICES = _one_of("generator", [*GENERATORS, SCATTER])
Points = Annotated[float, Field(ge=0, le=10_000, strict=True)]
Square = tuple[int, int]
Side = Annotated[int, Field(ge=1, le=21)]
Share = Annotated[float, Field(ge=0, le=0.9)]
Names = Annotated[list[str], _one_or_more(str)]


class CaseEntry(Section):
    maze: str | list[str]
    """Rows of `#` for a wall and `.` for a free square, with the points' letters drawn in."""
    name: str = ""
    p: Square | None = None
    """[x, y] from the top left, for a point that is on a wall or on another point."""
    q: Square | None = None
    x: Square | None = None
    start: Square | None = None
    """The maze's own `start`. Left out, it is None."""
    goal: Square | None = None
    path: list[Square] = []
    """The beginning that the answer must extend."""
    expected: JsonValue = None
    """The answer, as a check on your drawing. Left out, it is worked out."""
    raises: str = ""
    """The exception that must be raised."""
    hidden: bool = False
    """Keep this case out of packs and out of students' feedback."""
    example: bool = False
    """It is in the handout, and `--examples` runs it."""
    turned: bool = True
    """Also use its rotations and reflections."""


class RandomEntry(Section):
    generator: Annotated[str, _IS_GENERATOR, _GENERATOR_CHOICES] = "prim"
    size: Annotated[tuple[Side, Side], AfterValidator(_ascending)] = (5, 15)
    """The least and the most squares on a side."""
    count: Annotated[int, Field(ge=0, le=2000)] = 50
    walls: Annotated[tuple[Share, Share], AfterValidator(_ascending)] = (0.1, 0.4)
    """For `scatter`: the least and the most share of walls."""
    loops: Annotated[int, Field(ge=0)] = 0
    """Open up to this many walls afterwards."""
    blocks: Annotated[int, Field(ge=0)] = 0
    """Fill up to this many free squares afterwards, which seals parts off."""
    hidden: bool = False


class Suite(Section):
    format: Literal[1] = 1
    cases: list[CaseEntry] = []
    random: Annotated[list[RandomEntry], _one_or_more(RandomEntry)] = []


class ProblemEntry(Section):
    kind: Annotated[str, _IS_KIND, _KIND_CHOICES] | None = None
    """What the function is given and how it is judged. `maze` and `field` are for your own."""
    arguments: list[Literal["p", "q", "x"]] = []
    """For kind `maze`: the points that follow the maze in a call."""
    aliases: Names = []
    """Other names that the function may have."""
    provided: list[Literal["maze_path", "dist"]] = []
    """Functions for which a correct version is provided."""
    points: Points | None = None
    """The total, as a check on the rules."""
    rules: dict[str, Points | None] = {}
    """The points for each rule. 0 is advice only, and null drops the rule."""
    credit: dict[str, Points | None] = {}
    """Part marks for a named mistake."""
    suite: str | None = None
    """A YAML file with `cases` and `random`. It replaces all inherited cases."""
    cases: list[CaseEntry] = []
    random: Annotated[list[RandomEntry], _one_or_more(RandomEntry)] = []


class PracticeEntry(Section):
    hints: list[str] = []
    walkthrough: str = ""
    """A Markdown file. A line `!include FILE` shows that file's code."""


class AssignmentFile(Section):
    """A maze-grader assignment. Paths are relative to this file."""

    format: Literal[1] = 1
    extends: str | None = None
    """A built-in assignment's name, or a YAML file. State only what differs."""
    name: str | None = None
    title: str | None = None
    file: Names = []
    """The name of the file to hand in, once for each language."""
    points: Points | None = None
    """The total, as a check on the rules."""
    library: str | None = None
    """A folder with the course's own maze.py, plane.py and so on."""
    packages: Names = []
    """Installed packages that students may import."""
    reference: str | None = None
    """A right solution in Python."""
    starter: Names = []
    handout: str | None = None
    right: Names = []
    """Files or folders of known right solutions, for `grader verify`."""
    wrong: Names = []
    """Files or folders of known wrong solutions, for `grader verify`."""
    show_hidden: bool = False
    """Show students the hidden cases that they fail."""
    practice: PracticeEntry | None = None
    problems: dict[str, ProblemEntry | None] = {}
    """By the function's name. `submission` is the file itself, and null drops a problem."""


if __name__ == "__main__":
    print(json.dumps(AssignmentFile.model_json_schema(), indent=2))
