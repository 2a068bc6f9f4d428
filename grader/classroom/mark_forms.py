"""What an entry may hold. Pydantic is slow to import, so a folder's first run does without."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from grader.classroom.mark_entries import WHOLE_CLASS
from grader.store.layout import OVERRIDES
from grader.yamlfile import Section

_SUBJECTS = "score", "tick", "adjust", "extra", "excused", "comment", "line", "item"


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


def _quoted(value: Any) -> Any:
    if not isinstance(value, str):  # YAML reads 010 as 8, which may be someone else's id
        raise ValueError("should be in quotes")
    return value


Id = Annotated[str, BeforeValidator(_quoted)]
Number = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_not_boolean)]
Change = Annotated[Number, Field(ge=-10_000, le=10_000)]
Text = Annotated[str, StringConstraints(strip_whitespace=True)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Form(Section):
    """A section in which a key with nothing after it counts as left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        blanks = [key for key in cls.model_fields if data.get(key) is None]
        return {key: value for key, value in data.items() if key not in blanks}


class Points(Form):
    score: Annotated[Number, Field(ge=0)] | None = None
    reason: Text = ""
    rubric: list[str] | None = None
    automatic: Number | None = None  # the mark that was overridden


class Score(Points):
    problem: str


class Tick(Form):
    """A rubric item that counts on top of whatever score is given, and is no score itself."""

    problem: str
    item: str


class AddedItem(Form):
    problem: str
    id: Id
    points: Change
    text: Words


class Adjustment(Form):
    points: Change
    reason: Words


class CommentOnLine(Form):
    file: Words
    line: Annotated[int, Field(ge=1)]
    text: Words
    code: str = ""  # that line, as the marker read it


class SavedEntry(Form):
    """One thing that one marker said of one student. An entry that says nothing is a deletion."""

    id: Id
    by: Words
    entered_by: Text = ""  # another marker, who corrected or restored what `by` said
    at: Id = ""  # by the marker's own clock, so it never decides which entry counts
    student: Id = WHOLE_CLASS
    hand_in: Id | None = None  # the digest of the work that the marker read
    replaces: list[Id] = []
    score: Score | None = None
    tick: Tick | None = None
    adjust: Adjustment | None = None
    extra: Adjustment | None = None  # counts beside `adjust`, once for each reason
    excused: bool | None = None
    comment: Words | None = None
    line: CommentOnLine | None = None
    item: AddedItem | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> "SavedEntry":
        if len([name for name in _SUBJECTS if getattr(self, name) is not None]) > 1:
            raise ValueError(f"should each hold only one of {', '.join(_SUBJECTS)}")
        if self.subject and bool(self.item) != (self.student == WHOLE_CLASS):
            raise ValueError("should each hold either a `student` or an `item`")
        return self

    @property
    def subject(self) -> tuple[str, ...]:
        """What it is about, such as ("score", "style"). Empty for a deletion."""
        if self.score:
            return "score", self.score.problem
        if self.tick:
            return "tick", self.tick.problem, self.tick.item
        if self.extra:
            return "extra", self.extra.reason
        return tuple(name for name in _SUBJECTS if getattr(self, name) is not None)


class Entry(SavedEntry):
    typed_in: str = ""  # the file, for an entry that was made from what a person typed

    @property
    def is_override(self) -> bool:
        return self.typed_in == OVERRIDES

    @property
    def source(self) -> str:
        return f"in {self.typed_in}" if self.typed_in else f"by {self.by}"

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)
