"""Writing files so that a reader sees the old contents or the new, never a part."""

import os
from collections.abc import Iterable
from pathlib import Path

from grader.errors import GraderBroke


def write_whole(files: Iterable[tuple[Path, str | bytes | Iterable[str]]]) -> None:
    """Write every file beside its place, and only then move them all in."""
    drafts: list[tuple[Path, Path]] = []
    path = None
    try:
        for path, contents in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{os.getpid()}-{len(drafts)}.draft")
            drafts.append((draft, path))
            with draft.open("wb") as out:
                for part in [contents] if isinstance(contents, str | bytes) else contents:
                    out.write(part.encode(errors="replace") if isinstance(part, str) else part)
        for draft, path in drafts:
            draft.replace(path)
    except OSError as error:
        raise GraderBroke(f"{path}: could not be written: {error.strerror}") from error
    finally:
        for draft, _ in drafts:
            draft.unlink(missing_ok=True)
