"""Changing all of a results folder's files together.

The new files are first written under .graded/next. Then a plan is written there, and from that
moment the change is certain: if this run is killed while it moves them in, the next one finishes.
"""

import contextlib
import json
import shutil
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from grader.errors import GraderBroke
from grader.files import inside, write_whole
from grader.immutable import immutable
from grader.ownership import bytes_digest, file_digest, is_ours, manifest_json, read_manifest
from grader.serialise import from_data, to_json
from grader.store import record
from grader.store.layout import PRIVATE, SET_ASIDE

MANIFEST = f"{PRIVATE}/written.json"
_NEXT, _PLAN = f"{PRIVATE}/next", "plan.json"


@immutable
class _Plan:
    earlier: dict[str, str]  # the digests of the files that are to go or be replaced
    removals: tuple[str, ...]
    moves: tuple[str, ...]  # in order; each waits in .graded/next under its number


class Update:
    """Any file of ours that is neither added nor kept is removed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._earlier = read_manifest(folder / MANIFEST)
        self._digests: dict[str, str] = {}
        self._moves: list[str] = []

    def __enter__(self) -> "Update":
        return self

    def __exit__(self, *_: object) -> None:
        if not (self._folder / _NEXT / _PLAN).exists():
            shutil.rmtree(self._folder / _NEXT, ignore_errors=True)

    def add(self, name: str, contents: str | bytes | Iterable[str]) -> None:
        if not isinstance(contents, bytes):
            text = contents if isinstance(contents, str) else "".join(contents)
            contents = text.encode(errors="replace")
        self._digests[name] = bytes_digest(contents)
        if file_digest(inside(self._folder, name)) != self._digests[name]:
            self._stage(name, contents)

    def keep(self, *names: str) -> None:
        """As the last run wrote them, unless they have been added."""
        for name in names:
            if name in self._earlier:
                self._digests.setdefault(name, self._earlier[name])

    def keep_folder(self, folder: str) -> None:
        self.keep(*(name for name in self._earlier if name.startswith(f"{folder}/")))

    def is_changed(self, name: str) -> bool:
        return self._digests.get(name) != self._earlier.get(name)

    def commit(self, new_record: record.Record, remove_first: Sequence[str] = ()) -> list[str]:
        """Gives what was set aside. Files in `remove_first` never lie beside newer ones."""
        removals = [name for name in remove_first if name in self._moves]
        removals += [name for name in self._earlier if name not in self._digests]
        earlier = {name: self._earlier.get(name, "") for name in (*removals, *self._moves)}
        self._stage(record.FILE, to_json(new_record).encode())
        self._stage(MANIFEST, manifest_json(self._digests).encode())
        plan = _Plan(earlier, tuple(removals), tuple(self._moves))
        write_whole([(self._folder / _NEXT / _PLAN, to_json(plan))])
        try:
            return finish_update(self._folder)
        except KeyboardInterrupt:  # too late to go back
            finish_update(self._folder)
            raise

    def _stage(self, name: str, contents: bytes) -> None:
        staged = self._folder / _NEXT / str(len(self._moves))
        try:
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(contents)
        except OSError as error:
            raise GraderBroke(
                f"{self._folder / name}: could not be written: {error.strerror}"
            ) from error
        self._moves.append(name)


def has_unfinished_update(folder: Path) -> bool:
    return (folder / _NEXT / _PLAN).exists()


def finish_update(folder: Path) -> list[str]:
    """Carry out the plan, if there is one. Any step of it can be done again without harm."""
    staging = folder / _NEXT
    set_aside: list[str] = []
    try:
        if has_unfinished_update(folder):
            plan = from_data(_Plan, json.loads((staging / _PLAN).read_bytes()))
            set_aside = _carry_out(plan, folder)
            (staging / _PLAN).unlink()
    except OSError as error:
        raise GraderBroke(
            f"{error.filename2 or error.filename}: could not be written: {error.strerror}. "
            "If a program has it open, close that. The next run finishes writing the marks."
        ) from error
    shutil.rmtree(staging, ignore_errors=True)
    return set_aside


def _carry_out(plan: _Plan, folder: Path) -> list[str]:
    staged = {name: folder / _NEXT / str(number) for number, name in enumerate(plan.moves)}
    waiting = [name for name in plan.moves if staged[name].exists()]
    removals = plan.removals if len(waiting) == len(plan.moves) else ()  # they come before any move
    set_aside = []
    for name in dict.fromkeys((*removals, *waiting)):
        path = inside(folder, name)
        if name in plan.earlier and not path.is_dir() and not is_ours(path, plan.earlier[name]):
            set_aside.append(_set_aside(folder, name))
    for name in removals:
        _remove(folder, inside(folder, name))
    for name in waiting:
        path = inside(folder, name)
        if path.is_dir():
            set_aside.append(_set_aside(folder, name))
        path.parent.mkdir(parents=True, exist_ok=True)
        staged[name].replace(path)
    return set_aside


def _set_aside(folder: Path, name: str) -> str:
    """Someone has changed this file or put it there, so it is moved and not replaced."""
    places = (f"{SET_ASIDE}/{number}/{name}" for number in count(1))
    place = next(place for place in places if not inside(folder, place).exists())
    inside(folder, place).parent.mkdir(parents=True, exist_ok=True)
    inside(folder, name).rename(inside(folder, place))
    return place


def _remove(folder: Path, path: Path) -> None:
    if path.is_file():
        path.unlink()
    with contextlib.suppress(OSError):  # stops at the first folder that is not empty
        for parent in path.relative_to(folder).parents[:-1]:
            (folder / parent).rmdir()
