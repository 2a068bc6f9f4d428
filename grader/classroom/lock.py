"""One run at a time in a results folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from grader.errors import BadInput, GraderBroke

_SECONDS = 1  # for the processes of a run that was just killed to end


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system holds the lock, so a run that is killed leaves none behind."""
    lock = FileLock(folder / ".lock", timeout=_SECONDS)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise BadInput(
            f"{folder}: another run is grading into this folder. Run again when it has finished."
        ) from None
    except (OSError, NotImplementedError) as error:
        raise GraderBroke(f"{folder}: could not be written and locked: {error}") from error
    try:
        yield
    finally:
        lock.release()
