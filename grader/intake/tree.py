"""Folders and zips as one kind of tree. Nothing is unpacked, so no name can lead anywhere."""

import contextlib
import io
import os
import stat
import unicodedata
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO, Any

from grader.intake import limits

_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_BROKEN = zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError


class Refused(Exception):
    """This submission cannot be read. The message says why, for student and instructor alike."""


class Unreadable(Exception):
    """The machine would not let us read it, which is no reason for a low mark."""


@dataclass(frozen=True)
class Node:
    name: str
    size: int = 0
    read: Callable[[], bytes] = bytes
    children: Callable[[], list["Node"]] | None = None  # None for a file
    trouble: str = ""  # why it is left out, such as a link that leads out of its folder

    @property
    def is_zip(self) -> bool:
        return not self.children and self.name.lower().endswith(".zip")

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
        return Node(name, read=partial(_read_file, path))
    if stat.S_ISDIR(facts.st_mode):
        return Node(name, children=partial(_list_folder, path, within or path.resolve()))
    if not stat.S_ISREG(facts.st_mode):  # reading a pipe would never end
        return _leading_out(name)
    return Node(name, facts.st_size, partial(_read_file, path))


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER


def in_zip(file: Path | IO[bytes], name: str, most_entries: int) -> list[Node]:
    try:
        archive = zipfile.ZipFile(file)
    except _BROKEN as error:
        raise Refused(f"{name} is a broken zip file, and cannot be opened.") from error
    if len(archive.filelist) > most_entries:
        raise Refused(f"{name} holds more than the limit of {most_entries:,} entries.")
    root: dict[str, Any] = {}
    for entry in archive.filelist:
        path = entry.filename
        if not entry.flag_bits & 0x800:  # macOS writes UTF-8 names without saying so
            with contextlib.suppress(UnicodeError):
                path = path.encode("cp437").decode()
        parts = [
            _tidy(part) for part in path.replace("\\", "/").split("/") if part not in ("", ".")
        ]
        leads_out = (
            ".." in parts or path.startswith(("/", "\\")) or stat.S_ISLNK(entry.external_attr >> 16)
        )
        if ".." in parts:
            parts = [*parts[: parts.index("..")], parts[-1]]
        if not parts or any(map(is_clutter, parts)):
            continue
        folder = root
        for part in parts if entry.is_dir() or path.endswith("\\") else parts[:-1]:
            if not isinstance(folder.get(part), dict):
                folder[part] = {}
            folder = folder[part]
        if not (entry.is_dir() or path.endswith("\\")):
            read = partial(_read_entry, archive, entry, name)
            node = _leading_out(parts[-1]) if leads_out else Node(parts[-1], entry.file_size, read)
            folder[f"/{len(folder)}"] = node  # not by name, since a zip may hold one name twice
    return _nodes(root)


def flatten(tops: Iterable[Node]) -> list[Node]:
    """Every file of one submission, named by its path, the shallowest first."""
    todo = deque((node, "", 0, 0) for node in tops)
    files, entries, packed = [], 0, 0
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
                inside = _open_small_zip(node, archives, packed := packed + node.size)
            except Refused as refusal:  # the work may be beside it
                inside = [Node("", trouble=str(refusal))]
        if (entries := entries + len(inside)) > limits.ENTRIES:
            raise Refused(f"It holds more than the limit of {limits.ENTRIES:,} files and folders.")
        within = f"{path}/" if path else ""
        todo += [(child, within, depth + 1, archives + node.is_zip) for child in inside]
    return files


def _open_small_zip(node: Node, depth: int, bytes_so_far: int) -> list[Node]:
    if depth >= limits.ARCHIVE_DEPTH:
        raise Refused(f"{node.name} is nested past the limit of {limits.ARCHIVE_DEPTH} zips deep.")
    if bytes_so_far > limits.ARCHIVE_BYTES:
        raise Refused(f"{node.name} is over the limit of {limits.ARCHIVE_BYTES // limits.MB} MB.")
    data = node.read()
    if data.count(b"PK\x01\x02") > limits.ENTRIES:  # before zipfile makes an object of each
        raise Refused(f"{node.name} holds more than the limit of {limits.ENTRIES:,} entries.")
    return in_zip(io.BytesIO(data), node.name, limits.ENTRIES)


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
    if "pyvenv.cfg" in names and path.resolve() != within:
        return []
    return [on_disk(path / name, within) for name in names if not is_clutter(name)]


def _read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"{path.name} cannot be read: {error.strerror}") from error


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> bytes:
    if entry.flag_bits & 1:
        raise Refused(f"{name} is a zip with a password. Zip it again without one.")
    # Other methods are unpacked without a bound, whatever size the entry claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused(f"{name} uses an unusual compression method. Make an ordinary zip.")
    try:
        with archive.open(entry) as contents:
            return contents.read(entry.file_size + 1)
    except _BROKEN as error:
        raise Refused(f"{name} is a broken zip file: {entry.filename} is damaged.") from error
