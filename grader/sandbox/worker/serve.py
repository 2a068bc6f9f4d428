"""The worker's half of the conversation: one JSON request a line, one tagged reply a line.

A language names a module with a class `Worker`, built from the `Job`. Its `protections` are
sent first, then `introduce()` loads the submission, and `run(request)` answers each request.
"""

import importlib
from collections.abc import Sequence
from json import JSONEncoder, loads
from os import _exit, write
from typing import Any, NamedTuple

from grader.errors import LibraryBroke
from grader.sandbox import limits
from grader.sandbox.confine import Confinement
from grader.sandbox.permissions import Permissions
from grader.sandbox.protocol import Call, JobFacts, Reply, read_request

_encode = JSONEncoder(check_circular=False).encode  # a reply is made of copies


class Warm(NamedTuple):
    """What was made ready before any job was known."""

    confinement: Confinement
    standard_path: list[str]
    settings: dict[str, Any]  # what this process was started with
    environment: dict[str, str]
    public_calls: Sequence[Call] = ()


class Job:
    def __init__(self, facts: JobFacts, requests: int, replies: int, warm: Warm) -> None:
        self.facts, self.requests, self.replies, self.warm = facts, requests, replies, warm
        self._tag = facts["tag"]

    def confinement(self, permissions: Permissions) -> Confinement:
        """For another sort of process, with the same protections as the warm worker's."""
        return Confinement(permissions, self.warm.confinement.protections)

    def reply(self, message: Reply) -> None:
        data = f"{self._tag}{_as_json(message)}\n".encode()
        while data:
            data = data[write(self.replies, data) :]

    def heartbeat(self) -> None:
        write(self.replies, f"{self._tag}\n".encode())


def _as_json(message: Reply) -> str:
    """Most replies are two numbers, which take longer to encode than to find."""
    if len(message) == 2 and type(number := message.get("returned")) is int:
        return f'{{"returned": {number}, "steps": {message["steps"]}}}'
    return _encode(message)


def start_worker(job: Job) -> Any:
    """With the submission loaded, or None if the worker could not be made."""
    try:
        worker = importlib.import_module(job.facts["worker"]).Worker(job)
    except LibraryBroke as error:
        return job.reply({"bad_library": error.args[0]})
    except Exception as error:
        return job.reply({"broken": f"{type(error).__name__}: {error}"})
    job.reply({"protections": worker.protections})
    worker.introduce()
    return worker


def serve(requests: int, replies: int, warm: Warm) -> None:
    with open(requests, "rb", buffering=2**16) as lines:
        job = Job(loads(lines.readline()), requests, replies, warm)
        try:
            if worker := start_worker(job):
                for line in lines:
                    worker.run(read_request(loads(line), warm.public_calls))
        except OSError:
            _exit(limits.CHANNEL_LOST)


# CPython keeps frames in blocks of 16 KB, and maps and unmaps one each time that a recursion
# crosses from one to the next. A frame this large gets a block with room for a thousand more.
serve.__code__ = serve.__code__.replace(co_stacksize=2**15)
