"""Talking to one worker, which may at any moment hang, die or talk nonsense."""

import contextlib
import io
import json
import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import IO, Any, NamedTuple, TypeVar

from grader.immutable import immutable
from grader.sandbox import limits
from grader.sandbox.observation import GARBLED, Died, Frame, OverBudget, read_death
from grader.sandbox.protocol import Cause, crashed
from grader.sandbox.watchdog import Watchdog

T = TypeVar("T")
_BUFFER_BYTES = 2**16
_MANY_REPLIES = 20
_GATHER_SECONDS, _SUPERVISORS_GATHER_SECONDS = 0.0004, 0.01


@immutable
class Process:
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    stop: Callable[[bool], None]  # ask it to say where it is and die, or with True force it
    end: Callable[[], None]  # for good, though perhaps without waiting until it has gone
    status: Callable[[], int]  # that it exited with, once it has been ended


class CrashSigns(NamedTuple):
    """How to read the end of one sort of worker."""

    report_starts: tuple[str, ...] = ()  # the ways that its last words begin
    frames_in: Callable[[str, str], tuple[Frame, ...]] | None = None  # given them and its folder
    out_of_memory: tuple[int, ...] = ()  # exit statuses


class WorkerLost(Exception):
    def __init__(self, outcome: OverBudget | Died) -> None:
        self.outcome = outcome


class _Pipe(io.RawIOBase):
    """Waking for every reply costs more than judging it, so while many are due, let them gather."""

    def __init__(self, end: IO[bytes], seconds: float) -> None:
        self._end, self._seconds, self.is_busy = end, seconds, False
        self._was_full = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self.is_busy and not self._was_full:
            time.sleep(self._seconds)
        data = os.read(self._end.fileno(), len(buffer))
        buffer[: len(data)] = data
        self._was_full = len(data) > _BUFFER_BYTES // 2  # so the worker may be waiting for us
        return len(data)


class Channel:
    def __init__(self, process: Process, scratch: str, signs: CrashSigns, supervises: bool) -> None:
        """A worker that supervises other processes watches their disk itself."""
        self._signs = signs
        self._process = process
        self._is_closed = False
        self.watchdog = Watchdog(process.pid, None if supervises else scratch, process.stop)
        gather = _SUPERVISORS_GATHER_SECONDS if supervises else _GATHER_SECONDS
        self._pipe = _Pipe(process.replies, gather)
        tag = os.urandom(8).hex()  # so that nothing printed can pass for a reply
        self._listen(tag, scratch, io.BufferedReader(self._pipe, _BUFFER_BYTES))

    def _listen(self, tag: str, scratch: str, replies: IO[bytes]) -> None:
        self.tag, self._scratch, self._replies = tag, scratch, replies
        self._heartbeat = f"{tag}\n"
        self._folder_in_json = json.dumps(scratch + os.sep)[1:-1]

    def expect(self, replies: int) -> None:
        """Say how many replies are still to come."""
        self._pipe.is_busy = replies > _MANY_REPLIES

    def send(self, line: str) -> None:
        self.watchdog.allow(30)
        with contextlib.suppress(OSError):  # the next receive finds out what became of it
            self._process.requests.write(line.encode() + b"\n")
            self._process.requests.flush()

    def receive(self, seconds: float, read: Callable[[Any], T], steps: int = 0) -> T:
        """The tag on its own says that another stretch of these steps has begun."""
        self.watchdog.allow(seconds)
        for _ in range(steps // limits.STRETCH_STEPS + 1):
            text = self._replies.readline(limits.REPLY_BYTES).decode(errors="replace")
            if text != self._heartbeat:
                break
            self.watchdog.extend(limits.STRETCH_SECONDS)
        if text.startswith(self.tag):
            self.watchdog.allow(None)
            # The folder's name changes from run to run, and results must not.
            try:
                return read(json.loads(text[len(self.tag) :].replace(self._folder_in_json, "")))
            except GARBLED:
                text = "?"
        raise WorkerLost(self._why_lost(text))

    def close(self) -> None:
        if not self._is_closed:
            self.watchdog.close()
            self._is_closed = True
            try:
                self._process.end()
            finally:
                for end in self._process.requests, self._process.replies:
                    with contextlib.suppress(OSError):
                        end.close()

    def _why_lost(self, text: str) -> OverBudget | Died:
        frames: tuple[Frame, ...] = ()
        is_report = text.startswith(self._signs.report_starts)
        if is_report and self._signs.frames_in:
            text += self._replies.read(_BUFFER_BYTES).decode(errors="replace")
            frames = self._signs.frames_in(text, self._scratch)
        self.close()
        status = self._process.status()
        if self.watchdog.verdict:
            return OverBudget(self.watchdog.verdict, frames)
        if text and not is_report:
            return Died(Cause.WROTE_TO_CHANNEL)
        if status in (limits.CHANNEL_LOST, -9):
            return Died(Cause.KILLED, frames)
        if status in self._signs.out_of_memory:
            return OverBudget("memory", frames)
        if status < 0:
            return replace(read_death(crashed(status)), frames=frames)
        return Died(Cause.EXITED, frames, (str(status),))
