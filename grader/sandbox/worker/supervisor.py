"""Running a whole program: each case has a new process, and the folder as it was handed in.

The supervisor runs no student code and is not confined. Each process that it starts is.
"""

import contextlib
import hashlib
import os
import select
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from json import loads
from pathlib import Path
from typing import Any, Protocol, cast

from grader.sandbox import limits
from grader.sandbox.confine import Confinement
from grader.sandbox.protocol import Call, Cause, Reply, Request, stops_the_batch
from grader.sandbox.watchdog import Watchdog
from grader.sandbox.worker import streams
from grader.sandbox.worker.serve import Job
from grader.sandbox.worker.streams import Streams
from grader.sandbox.worker.work_folder import WorkFolder

_NAP_SECONDS = 0.002
_SEEN = "steps", "frames", "output", "trace", "depth", "finding", "leak"


class Child(Protocol):
    pid: int

    def poll(self) -> int | None: ...
    def wait(self) -> int: ...
    def terminate(self) -> None: ...
    def kill(self) -> None: ...


class Supervisor(ABC):
    def __init__(self, job: Job, files: WorkFolder, confinement: Confinement) -> None:
        self._job, self._files, self._confinement = job, files, confinement
        confinement.die_with_parent()
        self.protections = confinement.protections
        self._answer_file = job.facts["answer_file"]
        self._request: Request
        self._edit = 0  # the number of the one to make, in code that holds many

    def introduce(self) -> None:
        self._answer(self._prepare)

    def run(self, request: Request) -> None:
        self._request = request
        for edit in request["edits"]:
            self._edit = edit or 0
            if "broken" in self._answer(self._trial):
                return
        for call in () if request["edits"] else request["calls"]:
            if stops_the_batch(self._answer(self._case, call)):
                return

    def _trial(self) -> Reply:
        seen = []
        for call in self._request["calls"]:
            seen.append(reply := self._case(call))
            if stops_the_batch(reply):
                break
        return reply if "broken" in reply else {"seen": seen}

    @abstractmethod
    def _prepare(self) -> Reply:
        """Compile the program, and say what is wrong with it."""

    @abstractmethod
    def _start(self, given: Streams, call: Call) -> Child:
        """Start the program, confined."""

    @abstractmethod
    def _ending(self, given: Streams, status: int) -> Reply:
        """The reply for a run that is over, with no outcome in it if the program ended well."""

    def _watchdog(self, child: Child, given: Streams, call: Call) -> Watchdog:
        watchdog = Watchdog(
            child.pid,
            self._files.folder,
            lambda force: child.kill() if force else child.terminate(),
            in_thread=False,
        )
        watchdog.allow(call.seconds)
        return watchdog

    def _answer(self, work: Callable[..., Reply], *arguments: Any) -> Reply:
        try:
            answer = work(*arguments)
        except (OSError, subprocess.SubprocessError) as error:
            answer = {"broken": str(error)}
        self._job.reply(answer)
        return answer

    def _opened(self, text: str) -> AbstractContextManager[Streams]:
        return streams.opened(self._files.folder, text)

    def _waiter(self, child: Child) -> Callable[[float], bool]:
        """Waits up to so many seconds, and says whether the case is over."""
        return partial(_ends_within, child)

    def _set_out(self, inputs: dict[str, Any]) -> None:
        self._files.restore()
        self._command_line: list[str] = inputs.get("command_line", [])
        for name, text in inputs.get("files", {}).items():
            with open(os.path.join(self._files.folder, name), "w", encoding="utf-8") as file:
                file.write(text)
        if self._answer_file:
            self._drop_answer()  # one from a run at home may have been handed in

    def _drop_answer(self) -> None:
        with contextlib.suppress(OSError):
            os.unlink(os.path.join(self._files.folder, self._answer_file))

    def _case(self, call: Call) -> Reply:
        inputs = loads(call.arguments)
        self._set_out(inputs)
        with self._opened(inputs.get("input", "")) as given:
            child = self._start(given, call)
            watchdog = self._watchdog(child, given, call)
            watchdog.watch(self._waiter(child))
            ending: Any = self._ending(given, child.wait())
            if "broken" in ending:
                return cast("Reply", ending)
            seen: Any = {"steps": 0} | {key: ending.pop(key) for key in _SEEN if key in ending}
            return cast("Reply", seen | self._outcome(given, call, ending, watchdog.verdict))

    @property
    def _prints_its_answer(self) -> bool:
        return not self._answer_file

    def _outcome(self, given: Streams, call: Call, ending: Reply, verdict: str | None) -> Reply:
        """What was printed is kept for the student, unless it is their answer."""
        if self._prints_its_answer:
            if streams.size_of(given.stdout) > limits.ANSWER_BYTES:
                return {"over": "output"}
            return self._stopped(ending, verdict) or self._answer_of(given, call)
        seen = self._stopped(ending, verdict) or self._answer_of(given, call)
        if seen.get("over") in ("time", "steps") and streams.is_full(given.stdout):
            seen = {"over": "output"}
        return {**seen, "output": streams.two_ends(streams.text_of(given.stdout))}

    def _answer_of(self, given: Streams, call: Call) -> Reply:
        if not self._answer_file:
            return {"returned": streams.text_of(given.stdout)}
        path = os.path.join(self._files.folder, self._answer_file)
        if os.path.islink(path) or not os.path.isfile(path):
            if self._job.facts["driver"]:
                return {"died": Cause.EXITED}
            return {"died": Cause.NO_ANSWER_FILE, "details": [self._answer_file]}
        with open(path, "rb") as file:
            answer = streams.text_of(file)
        self._drop_answer()  # so that the folder need not be set out again
        is_too_long = len(answer.encode()) > limits.ANSWER_BYTES
        return {"over": "output"} if is_too_long else {"returned": answer}

    def _stopped(self, ending: Reply, verdict: str | None) -> Reply:
        if verdict == "disk":
            return {"died": Cause.FILLED_DISK}
        if verdict == "time" and ending.get("over") in ("left-running", "output", "steps"):
            return ending
        return {"over": verdict} if verdict else ending


def shared_folder(job: Job, *key: object) -> Path:
    """For what is built once for a class. Student code cannot write there."""
    name = hashlib.sha256(repr(key).encode()).hexdigest()[:16]
    (folder := Path(job.warm.settings["scratch"]).with_name(name)).mkdir(exist_ok=True)
    return folder


def _ends_within(child: Child, seconds: float) -> bool:
    if child.poll() is not None:  # its number may be another process's by now
        return True
    try:
        handle = os.pidfd_open(child.pid)
    except (AttributeError, OSError):  # only Linux has it, from 5.3
        deadline = time.monotonic() + seconds
        while child.poll() is None:
            if time.monotonic() > deadline:
                return False
            time.sleep(_NAP_SECONDS)
        return True
    try:
        return bool(select.select([handle], [], [], seconds)[0])
    finally:
        os.close(handle)
