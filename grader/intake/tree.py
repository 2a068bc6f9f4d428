"""Folders and zips as one kind of tree. Nothing is unpacked, so no name can lead anywhere."""

import contextlib
import io
import os
import shutil
import stat
import struct
import tempfile
import unicodedata
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, Any

from grader.immutable import immutable
from grader.intake import limits
from grader.intake.virtualenvs import ENVIRONMENTS, VENV, is_installed
from grader.intake.zip_index import Index

_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_BROKEN = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    ValueError,
    NotImplementedError,
)
_SMALL_ZIP = 8 * limits.MB  # is held in memory; a larger one is read from the disk
_RECORD_BYTES = 1000  # on average, for one entry in a zip's list


class Refused(Exception):
    """This submission cannot be read. The message says why, for student and instructor alike."""


class Unreadable(Exception):
    """The machine would not let us read it, which is no reason for a low mark."""


@immutable
class Node:
    name: str
    size: int = 0
    open: Callable[[], contextlib.AbstractContextManager[IO[bytes]]] = io.BytesIO
    children: Callable[[], list["Node"]] | None = None  # None for a file
    trouble: str = ""  # why it is left out, such as a link that leads out of its folder

    @property
    def is_zip(self) -> bool:
        return not self.children and self.name.lower().endswith(".zip")

    def read(self) -> bytes:
        with self.open() as contents:
            return contents.read(self.size + 1)

    def named(self, name: str) -> "Node":
        return replace(self, name=name)


def on_disk(path: Path, within: Path | None = None) -> Node:
    """A file or folder. Links in it are followed only to files inside `within`, or itself."""
    name = _tidy(os.fsencode(os.path.basename(os.path.abspath(path))).decode(errors="replace"))
    try:
        if within and path.is_symlink():
            target = path.resolve()
            if not (target.is_relative_to(within) and target.is_file()):
                return _leading_out(name)
        facts = path.stat()
    except (OSError, RuntimeError):
        return Node(name, open=partial(_open_file, path))
    if stat.S_ISDIR(facts.st_mode):
        return Node(name, children=partial(_list_folder, path, within or path.resolve()))
    if not stat.S_ISREG(facts.st_mode):  # reading a pipe would never end
        return _leading_out(name)
    return Node(name, facts.st_size, partial(_open_file, path))


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER


def is_only_an_environment(node: Node) -> bool:
    with contextlib.suppress(Unreadable):
        inside = node.children() if node.children else []
        if any(child.name == VENV for child in inside):
            return all(c.name == VENV or (c.children and not c.children()) for c in inside)
    return False


def in_class_zip(path: Path, name: str) -> list[Node]:
    with _open_file(path) as file:
        nodes, size = _in_zip(_kept_open(file), name, limits.CLASS_ENTRIES)
    if size > limits.CLASS_ARCHIVE_BYTES:
        raise Refused(f"It is over the limit of {limits.CLASS_ARCHIVE_BYTES // limits.MB} MB.")
    return nodes


def _in_zip(file: IO[bytes], name: str, most_entries: int) -> tuple[list[Node], int]:
    """What it holds but for clutter, and the bytes that this takes. The nodes own the file."""
    try:
        index = Index(file)
        records = _without_clutter(index, name, most_entries)
        archive = index.only(records)
    except BaseException as error:
        file.close()
        if isinstance(error, _BROKEN):
            raise Refused(f"{name} is a broken zip file, and cannot be opened.") from error
        raise
    root: dict[str, Any] = {}
    for entry in archive.filelist:
        path = entry.filename
        if not entry.flag_bits & 0x800:  # macOS writes UTF-8 names without saying so
            with contextlib.suppress(UnicodeError):
                path = path.encode("cp437").decode()
        if not (parts := list(map(_tidy, _parts(path)))):
            continue
        leads_out = (
            ".." in path.replace("\\", "/").split("/")
            or path.startswith(("/", "\\"))
            or stat.S_ISLNK(entry.external_attr >> 16)
        )
        folder = root
        for part in parts if entry.is_dir() or path.endswith("\\") else parts[:-1]:
            if not isinstance(folder.get(part), dict):
                folder[part] = {}
            folder = folder[part]
        if not (entry.is_dir() or path.endswith("\\")):
            opened = partial(_open_entry, archive, entry, name)
            node = (
                _leading_out(parts[-1]) if leads_out else Node(parts[-1], entry.file_size, opened)
            )
            folder[f"/{len(folder)}"] = node  # not by name, since a zip may hold one name twice
    return _nodes(root), len(records) + sum(entry.compress_size for entry in archive.filelist)


def _parts(path: str) -> list[str]:
    parts = [part for part in path.replace("\\", "/").split("/") if part not in ("", ".")]
    return [*parts[: parts.index("..")], parts[-1]] if ".." in parts else parts


def _without_clutter(index: Index, name: str, most: int) -> bytes:
    too_many = f"{name} holds more than the limit of {most:,} entries."
    environments: dict[int, dict[tuple[str, ...], str]] = {}  # markers, by depth and then folder
    for count, (path, _) in enumerate(index):
        if count >= most * limits.CLUTTER_PER_ENTRY:
            raise Refused(f"{name} holds more than {count:,} entries, with those that are skipped.")
        for marker in ENVIRONMENTS:
            if marker in path and marker in (parts := _parts(path)):
                folder = tuple(parts[: parts.index(marker)])
                if len(folder) <= limits.FOLDER_DEPTH and len(path) < _RECORD_BYTES:
                    environments.setdefault(len(folder), {})[folder] = marker
                if sum(map(len, environments.values())) > most:
                    raise Refused(too_many)
    records, count = bytearray(), 0
    for path, record in index:
        parts = _parts(path)
        if any(map(is_clutter, parts)) or any(
            path.endswith(("/", "\\")) or is_installed(folders[folder], parts[depth:])
            for depth, folders in environments.items()
            if (folder := tuple(parts[:depth])) in folders
        ):
            continue
        records += record
        if (count := count + 1) > most or len(records) > most * _RECORD_BYTES:
            raise Refused(too_many)
    return bytes(records)


def flatten(tops: Iterable[Node]) -> list[Node]:
    """Every file of one submission, named by its path, the shallowest first."""
    todo = deque((node, "", 0, 0) for node in tops)
    files, entries, zips = [], 0, _Zips()
    while todo:
        node, folder, depth, archives = todo.popleft()
        path = folder + node.name
        if node.trouble or not (node.children or node.is_zip):
            files.append(node.named(path))
            continue
        if depth >= limits.FOLDER_DEPTH:
            raise Refused(f"Its folders are nested past the limit of {limits.FOLDER_DEPTH} deep.")
        if node.children:
            inside = node.children()
        else:
            try:
                inside = zips.open(node, archives)
            except Refused as refusal:  # the work may be beside it
                inside = [Node("", trouble=str(refusal))]
        if (entries := entries + len(inside)) > limits.ENTRIES:
            raise Refused(f"It holds more than the limit of {limits.ENTRIES:,} files and folders.")
        if any(child.name == VENV for child in inside):
            inside = _left_in_an_environment(
                inside, [*files, *(it[0] for it in todo)] if depth else []
            )
        within = f"{path}/" if path else ""
        if node.is_zip:
            archives += 1
        todo += [(child, within, depth + 1, archives) for child in inside]
    return files


def _left_in_an_environment(inside: list[Node], outside: list[Node]) -> list[Node]:
    """A file there is the work only if there is none of its name outside."""
    taken = {VENV, *(os.path.basename(node.name) for node in outside)}
    return [node for node in inside if node.name not in taken]


class _Zips:
    """One student's zips, which share their limits."""

    def __init__(self) -> None:
        self._counted = self._whole = 0

    def open(self, node: Node, depth: int) -> list[Node]:
        if depth >= limits.ARCHIVE_DEPTH:
            raise Refused(
                f"{node.name} is nested past the limit of {limits.ARCHIVE_DEPTH} zips deep."
            )
        if self._whole + node.size > limits.ARCHIVE_BYTES_WITH_CLUTTER:
            most = limits.ARCHIVE_BYTES_WITH_CLUTTER // limits.MB
            raise Refused(f"{node.name} is over the limit of {most} MB, with what is skipped.")
        self._whole += node.size
        if node.size <= _SMALL_ZIP:
            self._count(node, node.size)
            return _in_zip(io.BytesIO(node.read()), node.name, limits.ENTRIES)[0]
        try:
            nodes, size = _in_zip(_on_the_disk(node), node.name, limits.ENTRIES)
        except Refused as refusal:
            # In a broken zip nothing is known to be clutter, so it all counts.
            if refusal.__cause__ and node.size > limits.ARCHIVE_BYTES:
                self._count(node, node.size)
            raise
        self._count(node, size)
        return nodes

    def _count(self, node: Node, size: int) -> None:
        if self._counted + size > limits.ARCHIVE_BYTES:
            most = limits.ARCHIVE_BYTES // limits.MB
            raise Refused(f"{node.name} is over the limit of {most} MB.")
        self._counted += size


def _on_the_disk(node: Node) -> IO[bytes]:
    """A zip is read out of order, so one inside another is copied to a file that has no name."""
    with node.open() as contents:
        if not isinstance(contents, zipfile.ZipExtFile):
            return _kept_open(contents)
        try:
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(contents, copy)
                copy.flush()
                return _kept_open(copy)
        except OSError as error:
            raise Unreadable(f"{node.name} cannot be opened: {error.strerror}") from error


def _kept_open(file: IO[bytes]) -> IO[bytes]:
    return os.fdopen(os.dup(file.fileno()), "rb")


def _nodes(folder: dict[str, Any]) -> list[Node]:
    nodes = (
        item if isinstance(item, Node) else Node(name, children=partial(_nodes, item))
        for name, item in folder.items()
    )
    return sorted(nodes, key=lambda node: node.name)


def _leading_out(name: str) -> Node:
    return Node(name, trouble=f"{name} leads outside its folder, and was left out.")


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _list_folder(path: Path, within: Path) -> list[Node]:
    try:
        names = sorted(os.listdir(path))
    except OSError as error:
        raise Unreadable(f"{path.name} cannot be read: {error.strerror}") from error
    for marker in ENVIRONMENTS:
        if marker in names:
            names = [name for name in names if not is_installed(marker, [name])]
        elif path.resolve() != within and os.path.exists(path.parent / marker):
            names = [name for name in names if not is_installed(marker, [path.name, name])]
    return [on_disk(path / name, within) for name in names if not is_clutter(name)]


@contextlib.contextmanager
def _open_file(path: Path) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as contents:
            yield contents
    except OSError as error:
        raise Unreadable(f"{path.name} cannot be read: {error.strerror}") from error


@contextlib.contextmanager
def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> Iterator[IO[bytes]]:
    if entry.flag_bits & 1:
        raise Refused(f"{name} is a zip with a password. Zip it again without one.")
    # Other methods are unpacked without a bound, whatever size the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused(f"{name} uses an unusual compression method. Make an ordinary zip.")
    try:
        with archive.open(entry) as contents:
            yield contents
    except _BROKEN as error:
        raise Refused(f"{name} is a broken zip file: {entry.filename} is damaged.") from error
