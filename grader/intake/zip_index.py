"""A zip's list of entries, read one at a time.

`zipfile` makes an object of every entry before any can be left out, so it is shown a shorter list.
"""

import io
import struct
import zipfile
from collections.abc import Iterator
from typing import IO, Any

# As in the zip specification (APPNOTE 4.3.12 to 4.3.16), without the fields that are not needed.
_ENTRY = struct.Struct("<4s4xH18x3H12x")
_END64 = struct.Struct("<4sQ28x2Q")
_LOCATOR = struct.Struct("<4s4xQL")
_END = struct.Struct("<4s8x2L2x")
_LONGEST_COMMENT = 0xFFFF
_UTF8_FLAG = 0x800


class Index:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        longest = _END64.size + _LOCATOR.size + _END.size + _LONGEST_COMMENT
        tail_at = file.seek(max(0, file.seek(0, io.SEEK_END) - longest))
        tail = file.read()
        end = tail.rfind(b"PK\5\6", 0, max(0, len(tail) - _END.size + 4))
        if end < 0:
            raise zipfile.BadZipFile("it has no list of entries")
        _, self._size, self._offset = _END.unpack_from(tail, end)
        end64 = end - _LOCATOR.size - _END64.size
        if end64 >= 0 and tail.startswith(b"PK\6\6", end64):
            _, _, self._size, self._offset = _END64.unpack_from(tail, end := end64)
        self._start = tail_at + end - self._size

    def __iter__(self) -> Iterator[tuple[str, bytes]]:
        """Each entry's path, and its record in the list."""
        self._file.seek(self._start)
        left = self._size
        while left > 0:
            head = self._file.read(_ENTRY.size)
            signature, flags, name, extra, comment = _ENTRY.unpack(head)
            if signature != b"PK\1\2":
                raise zipfile.BadZipFile("its list of entries is damaged")
            rest = self._file.read(name + extra + comment)
            left -= len(head) + len(rest)
            yield rest[:name].decode("utf-8" if flags & _UTF8_FLAG else "cp437"), head + rest

    def only(self, records: bytes) -> zipfile.ZipFile:
        """The zip as if it held just these entries."""
        ending = (
            _END64.pack(b"PK\6\6", _END64.size - 12, len(records), self._offset)
            + _LOCATOR.pack(b"PK\6\7", self._offset + len(records), 1)
            + _END.pack(b"PK\5\6", 0xFFFFFFFF, 0xFFFFFFFF)
        )
        return zipfile.ZipFile(
            io.BufferedReader(_Joined(self._file, self._start, records + ending))
        )


class _Joined(io.RawIOBase):
    """The start of a file, and then other bytes. Closing it closes the file."""

    def __init__(self, file: IO[bytes], length: int, ending: bytes) -> None:
        self._file, self._length, self._ending, self._at = file, length, ending, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._length + len(self._ending))[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        if self._at < self._length:
            self._file.seek(self._at)
            data = self._file.read(min(len(buffer), self._length - self._at))
        else:
            start = self._at - self._length
            data = self._ending[start : start + len(buffer)]
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)

    def close(self) -> None:
        self._file.close()
        super().close()
