"""Standard input and output for a whole program: real files, since programs read them many ways."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from typing import IO, NamedTuple

from grader.sandbox import limits


class Streams(NamedTuple):
    stdin: IO[bytes]
    stdout: IO[bytes]
    stderr: IO[bytes]


@contextlib.contextmanager
def opened(folder: str, given: str = "") -> Iterator[Streams]:
    with contextlib.ExitStack() as files:
        streams = Streams(
            *(files.enter_context(tempfile.TemporaryFile(buffering=0, dir=folder)) for _ in "012")
        )
        streams.stdin.write(given.encode())
        streams.stdin.seek(0)
        yield streams


def refill(streams: Streams, given: str) -> None:
    """For another case, where the files stay open in a process that forks."""
    for file, data in zip(streams, (given.encode(), b"", b""), strict=True):
        if file.seek(0, os.SEEK_END) > len(data):  # truncating is slow
            file.truncate(len(data))
        file.seek(0)
        if data:
            file.write(data)
            file.seek(0)


def size_of(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def is_full(file: IO[bytes]) -> bool:
    return size_of(file) >= limits.SCRATCH_FILE_BYTES


def text_of(file: IO[bytes]) -> str:
    if not size_of(file):
        return ""
    file.seek(0)
    return file.read().replace(b"\r\n", b"\n").decode(errors="replace")


def two_ends(text: str) -> str:
    data, keep = text.encode(), limits.OUTPUT_END_BYTES
    return joined_ends(data[:keep], data[keep:][-keep:], len(data))


def joined_ends(start: bytes, end: bytes, size: int) -> str:
    cut = size - len(start) - len(end)
    mark = f"\n[… {cut:,} bytes cut …]\n" if cut else ""
    return (start + mark.encode() + end).decode(errors="replace")
