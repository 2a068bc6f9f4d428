"""A results folder: what it holds from earlier runs, and whether this run may write there."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from grader.errors import BadInput, GraderBroke
from grader.files import clear_drafts, write_whole
from grader.migrations.results_folder import convert, read_old_record
from grader.ownership import is_ours
from grader.results import read_results
from grader.serialise import to_json
from grader.store.homework import Homework, difference
from grader.store.layout import CASES, DERIVED, MARKS, PRIVATE, RESULTS
from grader.store.record import FILE, Record, read_record
from grader.store.update import finish_update, has_unfinished_update

DEFAULT_ASSIGNMENT = "mazes"
_LOCK_SECONDS = 1  # for the processes of a run that was just killed to end


class ResultsFolder:
    """Nothing new is written until `writing`, so a run that is refused changes nothing."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise BadInput(f"{path}: is a file; -o takes a folder")
        self.path = path
        self.set_aside: list[str] = []
        if has_unfinished_update(path):
            with locked(path):
                self.set_aside += finish_update(path)
        self._stored = read_record(path)
        self.results = read_results(path / RESULTS) if (path / RESULTS).exists() else None
        self.before = {it.id: it for it in self.results.submissions} if self.results else {}
        self._old = None
        if not self._stored and any((path / name).exists() for name in (PRIVATE, CASES)):
            self._old = read_old_record(path, self.results)
        self.record = self._stored or self._old or Record()

    @property
    def has_marks(self) -> bool:
        return bool(self.record.students or self.before)

    def assignment_and_seed(self, name: str | None, seed: int | None) -> tuple[str, int]:
        """What was given, and otherwise what the folder remembers."""
        homework = self.record.homework
        if seed is None:
            seed = homework.seed if homework else 0
        if name:
            return name, seed
        if homework and homework.is_there:
            return homework.source, seed
        if not homework and not self.has_marks:
            return DEFAULT_ASSIGNMENT, seed
        cause = "does not say which assignment it is for"
        if homework:
            cause = f"was graded with the assignment {homework.name}"
        if homework and homework.source:
            cause += f", but {homework.source} is no longer there"
        raise BadInput(f"{self.path}: {cause}. Give its file with -a.")

    def refuse_other_homework(self, new: Homework) -> None:
        old = self.record.homework
        if old and self.has_marks and (cause := difference(old, new)):
            raise self.other_homework(f"{new.name} looks like another homework: {cause}")

    def other_homework(self, cause: str) -> BadInput:
        name = self.record.homework.name if self.record.homework else "another assignment"
        return BadInput(
            f"{self.path}: holds the marks for {name}, and {cause}. Nothing was changed. Give each "
            f"homework its own folder: add -o {self.path}-2, with its assignment after -a. If it "
            "is the same homework after all, add --regrade."
        )

    def refuse_overwriting(self, inputs: Iterable[Path]) -> None:
        """An input must not lie where we write, and a new folder must have room for our files."""
        home = self.path.resolve()
        is_new = not (self._stored or self._old)
        for path in inputs:
            given = path.resolve()
            if given == home:
                raise BadInput(f"{path}: holds the submissions, so choose another folder with -o")
            if any(given.is_relative_to(home / name) for name in (*DERIVED, MARKS, PRIVATE)):
                raise BadInput(
                    f"{path}: is where this run writes, so it cannot be an input too. Move it out "
                    f"of {self.path}, or choose another folder with -o."
                )
            if is_new and home.is_relative_to(given) and self._holds_files():
                raise BadInput(f"{self.path}: is among the submissions; choose another with -o")
        taken = [name for name in DERIVED if not is_ours(self.path / name, "")]
        if is_new and taken:
            raise BadInput(
                f"{self.path}: is not a results folder, and has its own {', '.join(taken)}. "
                "Nothing was written. Choose another folder with -o."
            )

    def _holds_files(self) -> bool:
        return any(path.is_file() and path.name != ".lock" for path in self.path.rglob("*"))

    @contextmanager
    def writing(self, homework: Homework) -> Iterator[None]:
        """A new folder learns its assignment at once, in case this run is killed."""
        with locked(self.path):
            if read_record(self.path) != self._stored or has_unfinished_update(self.path):
                raise _in_use(self.path)
            finish_update(self.path)
            clear_drafts(self.path / PRIVATE)
            if self._old:
                convert(self.path, self._old, self.results)
            elif not self.has_marks:
                write_whole([(self.path / FILE, to_json(replace(self.record, homework=homework)))])
            yield


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system holds the lock, so a run that is killed leaves none behind."""
    lock = FileLock(folder / ".lock", timeout=_LOCK_SECONDS)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise _in_use(folder) from None
    except (OSError, NotImplementedError) as error:
        raise GraderBroke(f"{folder}: could not be written and locked: {error}") from error
    try:
        yield
    finally:
        lock.release()


def _in_use(folder: Path) -> BadInput:
    return BadInput(
        f"{folder}: another run is grading into this folder. Run again when it has finished."
    )
