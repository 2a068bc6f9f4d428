"""Each hand-in's files, kept whole in a zip, so that any later version of the assignment can
choose among them."""

import contextlib
import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import IO, NoReturn

from grader.assignment.model import Assignment
from grader.files import write_whole, zipped
from grader.immutable import immutable
from grader.intake import limits
from grader.intake.choice import asked_name
from grader.intake.submission import Submission
from grader.intake.tree import Node, Refused, Unreadable, flatten
from grader.lms.roster import Entry
from grader.serialise import digest, from_data, to_json
from grader.store.layout import PRIVATE
from grader.store.record import HandIn

_LISTING = "files.json"
_DAMAGE = OSError, zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError


@immutable
class KeptFile:
    name: str
    size: int = 0
    contents: str = ""  # a digest, which is its name in the zip
    is_loose: bool = False  # in no folder or zip of the student's own
    trouble: str = ""  # why it is left out
    refusal: str = ""  # why it cannot be opened
    is_unreadable: bool = False  # and that is the machine's doing


@immutable
class Listing:
    files: tuple[KeptFile, ...] = ()
    refusal: str = ""  # why even the names are not known
    is_unreadable: bool = False
    chosen: Submission | None = None  # where only the files that were graded are at hand


@immutable
class Files:
    listing: Listing
    contents: dict[str, bytes]

    @cached_property
    def digest(self) -> str:
        return digest(self.listing)

    @property
    def is_unreadable(self) -> bool:
        return self.listing.is_unreadable or any(f.is_unreadable for f in self.listing.files)

    def work(self, id: str, hand_in: HandIn, assignment: Assignment) -> Submission:
        if self.listing.chosen:
            return replace(self.listing.chosen, id=id)
        entry = Entry(
            id,
            hand_in.student,
            self.nodes(),
            has_earlier=hand_in.has_earlier,
            uploads=hand_in.uploads,
            is_added=hand_in.is_added,
        )
        return entry.read(assignment)

    def nodes(self) -> tuple[Node, ...]:
        listing = self.listing
        if listing.refusal:
            return (Node("", children=partial(_refuse, listing.refusal, listing.is_unreadable)),)
        loose = [self._node(file) for file in listing.files if file.is_loose]
        others = [self._node(file) for file in listing.files if not file.is_loose]
        return (*loose, Node("", children=lambda: others))

    def _node(self, file: KeptFile) -> Node:
        @contextlib.contextmanager
        def opened() -> Iterator[IO[bytes]]:
            if file.refusal:
                _refuse(file.refusal, file.is_unreadable)
            yield io.BytesIO(self.contents.get(file.contents, b""))

        return Node(file.name, file.size, opened, trouble=file.trouble)


def _refuse(cause: str, is_unreadable: bool) -> NoReturn:
    raise Unreadable(cause) if is_unreadable else Refused(cause)


def read_files(entry: Entry, assignment: Assignment) -> Files:
    try:
        nodes = flatten(entry.nodes)
    except (Refused, Unreadable) as error:
        return Files(Listing((), str(error), isinstance(error, Unreadable)), {})
    loose = {node.name for node in entry.nodes}
    files = [KeptFile(n.name, n.size, is_loose=n.name in loose, trouble=n.trouble) for n in nodes]
    contents, room = {}, limits.KEPT_BYTES

    def priority(number: int) -> tuple[bool, int]:
        """Code first and then the smallest, so that the limit leaves out only bulk."""
        node = nodes[number]
        is_code = asked_name(node.name, assignment) and node.size <= limits.NOTEBOOK_BYTES
        return not is_code, node.size

    for number in sorted(range(len(nodes)), key=priority):
        node = nodes[number]
        if node.trouble:
            continue
        try:
            if node.size > room:
                most = limits.KEPT_BYTES // limits.MB
                raise Refused(f"{node.name} is past the limit of {most} MB for all the files.")
            room -= node.size
            data = node.read()
        except (Refused, Unreadable) as error:
            files[number] = replace(
                files[number], refusal=str(error), is_unreadable=isinstance(error, Unreadable)
            )
        else:
            name = hashlib.sha256(data).hexdigest()
            contents[name] = data
            files[number] = replace(files[number], contents=name)
    return Files(Listing(tuple(files)), contents)


class HandInStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / PRIVATE / "hand-ins"

    def put(self, files: Files) -> None:
        """This also mends a copy that has been damaged."""
        if self._read(files.digest) != files:
            entries = [(_LISTING, to_json(files.listing).encode()), *files.contents.items()]
            write_whole([(self._path(files.digest), zipped(entries))])

    def get(self, hand_in: HandIn) -> Files:
        cause = (
            f"The copy of this work in {PRIVATE} is damaged or gone. "
            f"Grade {Path(hand_in.origin).name} again."
        )
        return self._read(hand_in.digest) or Files(Listing((), cause, is_unreadable=True), {})

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.zip"

    def _read(self, name: str) -> Files | None:
        try:
            with zipfile.ZipFile(self._path(name)) as archive:
                listing = from_data(Listing, json.loads(archive.read(_LISTING)))
                names = {file.contents for file in listing.files if file.contents}
                return Files(listing, {name: archive.read(name) for name in names})
        except _DAMAGE:
            return None
