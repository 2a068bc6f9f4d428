"""code/<id>/: each student's files as handed in, for an editor or a similarity checker."""

import contextlib
import io
import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from grader.files import inside, is_reserved, write_whole
from grader.intake.limits import MB
from grader.intake.submission import Submission
from grader.intake.tree import Node, Refused, Unreadable, flatten

FOLDER = "code"
_MOST_FILES, _MOST_BYTES, _NAME_BYTES, _PATH_BYTES = 500, 50 * MB, 120, 600


def files_of(work: Submission) -> list[Node]:
    """What was kept of work whose download is not at hand."""
    files = {work.path_of(name): data for name, data in work.files.items()}
    return [Node(name, len(data), partial(io.BytesIO, data)) for name, data in files.items()]


def copy(folder: Path, tops: Sequence[Node], before: Iterable[str]) -> tuple[str, ...]:
    """Gives the paths. `before` are those of the last run: nothing else is ever deleted."""
    files: dict[str, Node] = {}
    with contextlib.suppress(Refused, Unreadable):  # which the result says already
        files = _by_safe_path(flatten(tops))
    _remove(folder, set(before) - set(files))
    room = _MOST_BYTES
    for number, (name, file) in enumerate(list(files.items())):
        path = inside(folder, name)
        try:
            if number >= _MOST_FILES or file.size > room:
                raise Refused
            room, data = room - file.size, file.read()
            if not (path.is_file() and path.read_bytes() == data):
                write_whole([(path, data)])
        except (Refused, Unreadable):
            del files[name]
            if number <= _MOST_FILES:
                files[f"{name} (not copied: too large, or unreadable)"] = file
    return tuple(files)


def _remove(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        path = inside(folder, _safe(name))
        with contextlib.suppress(OSError):
            path.unlink()
            while (path := path.parent) != folder.parent:
                path.rmdir()


def _by_safe_path(files: Iterable[Node]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    taken: set[str] = set()
    for file in (file for file in files if not file.trouble):
        name = _safe(file.name)
        folders = [name[: slash.start()].casefold() for slash in re.finditer("/", name)]
        if taken & {name.casefold(), f"{name.casefold()}/", *folders}:
            name = _safe(f"{len(found)}-{name.replace('/', '-')}")
        else:
            taken.update(f"{it}/" for it in folders)
        taken.add(name.casefold())
        found[name] = file
    return found


def _safe(path: str) -> str:
    """One that every system can hold, and that stays inside its folder."""
    parts = []
    for part in path.split("/"):
        part = re.sub(r'[\0-\x1f\x7f<>:"\\|?*]|[. ]$', "_", part) or "_"
        part = part.encode(errors="replace")[-_NAME_BYTES:].decode(errors="ignore")
        parts.append(f"_{part}" if is_reserved(part) else part)
    whole = "/".join(parts)
    return whole if len(whole.encode()) <= _PATH_BYTES else parts[-1]
