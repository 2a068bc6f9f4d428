"""Standard input and output for a whole program: real files, since programs read them many ways."""

import tempfile
from typing import IO

from grader.sandbox import limits

_ANSWER_BYTES = 2**16


def file_of(text: str = "") -> IO[bytes]:
    file = tempfile.TemporaryFile(dir=".", buffering=0)  # noqa: SIM115
    file.write(text.encode())
    file.seek(0)
    return file


def written_to(file: IO[bytes]) -> str:
    """Its start, with blank space counted as one character since only tokens are compared."""
    file.seek(0)
    lines = file.read(_ANSWER_BYTES).splitlines()
    tidy = b"\n".join(b" ".join(line.split()) for line in lines if line.strip())
    return tidy[: limits.OUTPUT_END_BYTES].decode(errors="replace")


def is_flooded(file: IO[bytes]) -> bool:
    return file.seek(0, 2) >= limits.SCRATCH_FILE_BYTES
