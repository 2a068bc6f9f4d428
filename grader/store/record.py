"""The record of a results folder. Entries are only added, and what counts is worked out."""

import json
from dataclasses import field, replace
from pathlib import Path

from grader.errors import BadInput
from grader.immutable import immutable
from grader.results import Student
from grader.serialise import from_data
from grader.store.homework import Homework
from grader.store.layout import PRIVATE

FORMAT = 2
FILE = f"{PRIVATE}/record.json"
GRADEBOOK = "the gradebook"  # the origin of a student who handed in nothing of their own


@immutable
class HandIn:
    digest: str  # of its files, which are kept under that name
    origin: str  # the path that was given to `grade`
    received: str
    is_late: bool = False  # it came apart from the class's download
    student: Student = Student()
    uploads: tuple[Student, ...] = ()
    has_earlier: bool = False
    is_added: bool = False
    is_unreadable: bool = False


@immutable
class TakeBack:
    number: int  # of the hand-in, counting from 1
    when: str


@immutable
class Removal:
    hand_ins: int  # how many the student had; a later one puts them back on the list
    when: str


@immutable
class History:
    """All that one student has handed in, the oldest first."""

    hand_ins: tuple[HandIn, ...] = ()
    take_backs: tuple[TakeBack, ...] = ()
    removals: tuple[Removal, ...] = ()

    @property
    def standing(self) -> dict[int, HandIn]:
        """By number, those that have not been taken back, or removed with the student."""
        removed = self.removals[-1].hand_ins if self.removals else 0
        taken_back = {entry.number for entry in self.take_backs}
        return {
            number: hand_in
            for number, hand_in in enumerate(self.hand_ins, 1)
            if number > removed and number not in taken_back
        }

    @property
    def number_in_force(self) -> int | None:
        """The newest late file, or else the newest hand-in."""
        standing = self.standing
        return max(standing, key=lambda number: (standing[number].is_late, number), default=None)

    @property
    def in_force(self) -> HandIn | None:
        number = self.number_in_force
        return self.hand_ins[number - 1] if number else None

    @property
    def student(self) -> Student:
        """A late file that is named by the platform's id is still that platform's student."""
        newest_first = [self.in_force, *reversed(self.hand_ins)]
        students = (hand_in.student for hand_in in newest_first if hand_in)
        return next((student for student in students if student.platform), Student())

    @property
    def is_removed(self) -> bool:
        return bool(self.removals) and self.removals[-1].hand_ins == len(self.hand_ins)

    @property
    def latest_late_file(self) -> int | None:
        """Its number, even if it was taken back, so that taking back twice does no more."""
        numbered = list(enumerate(self.hand_ins, 1))
        late = [number for number, hand_in in numbered if hand_in.is_late]
        replacements = [number for number, hand_in in numbered[1:] if hand_in.origin != GRADEBOOK]
        return max(late or replacements, default=None)

    def adding(self, hand_in: HandIn) -> "History":
        return replace(self, hand_ins=(*self.hand_ins, hand_in))

    def updating(self, number: int, hand_in: HandIn) -> "History":
        """For when more is learnt about the same work, such as whose it is."""
        return replace(
            self, hand_ins=(*self.hand_ins[: number - 1], hand_in, *self.hand_ins[number:])
        )

    def taking_back(self, number: int, when: str) -> "History":
        if number not in self.standing:
            return self
        return replace(self, take_backs=(*self.take_backs, TakeBack(number, when)))

    def removing(self, when: str) -> "History":
        if self.is_removed:
            return self
        return replace(self, removals=(*self.removals, Removal(len(self.hand_ins), when)))


@immutable
class Record:
    format: int = FORMAT
    id: str = ""  # given with the first marks
    homework: Homework | None = None
    students: dict[str, History] = field(default_factory=dict)


def read_record(folder: Path) -> Record | None:
    path = folder / FILE
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise BadInput(f"{path}: was written by a newer maze-grader; upgrade to read it")
        return from_data(Record, data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise BadInput(
            f"{path}: is damaged. It says whose hand-in is whose, so no mark was changed. Restore "
            "it, or grade the download and the late files into a new folder."
        ) from error
