"""The warm process's half of `Launcher`: giving out one fork at a time, and ending it.

Each fork is made ahead of need. It holds nothing of any student's while it waits for its job.
"""

import contextlib
import gc
import json
import os
import select
import socket
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

_SIGKILL = 9
BecomeWorker = Callable[[int, int], NoReturn]  # given its ends of the channel


class _Spare(NamedTuple):
    pid: int
    ends: tuple[int, int]  # the judge's, for requests and for replies

    def close_ends(self) -> None:
        for end in self.ends:
            os.close(end)


def fork_on_request(
    scratch: str, prepare: Callable[[Any], None], become_worker: BecomeWorker
) -> NoReturn:
    """A message of "+" asks for a fork, and "-" for its end. One with a file is to prepare."""
    control = socket.socket(fileno=os.dup(0))
    working, spare = 0, _fork(control, become_worker)
    try:
        while (received := socket.recv_fds(control, 1, 1))[0]:  # until the grader has ended
            message, files, *_ = received
            if message == b"-":
                status, working = _end(working), 0
                control.sendall(json.dumps(status).encode())
                continue
            if files or _has_ended(spare):  # someone may have killed it while it waited
                _end(spare.pid)
                spare.close_ends()
                for file in files:
                    with open(file, "rb") as text:
                        prepare(json.load(text))
                spare = _fork(control, become_worker)
            if not files:
                working = spare.pid
                socket.send_fds(control, [json.dumps(working).encode()], spare.ends)
                spare.close_ends()
                spare = _fork(control, become_worker)
    except ConnectionError:
        pass
    finally:
        for child in {working, spare.pid} - {0}:
            with contextlib.suppress(ProcessLookupError):  # after a failure, it may have gone
                _end(child)
    import shutil

    shutil.rmtree(os.path.dirname(scratch), ignore_errors=True)
    os._exit(0)


def _fork(control: socket.socket, become_worker: BecomeWorker) -> _Spare:
    gc.freeze()
    (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
    spare = _Spare(os.fork(), (requests, replies))
    if not spare.pid:
        control.close()
        spare.close_ends()
        os.setpgid(0, 0)
        become_worker(their_requests, their_replies)
    os.close(their_requests)
    os.close(their_replies)
    return spare


def _has_ended(spare: _Spare) -> bool:
    """It says nothing until it has a job, so there is only the end of its replies to be read."""
    return bool(select.select(spare.ends[1:], [], [], 0)[0])


def _end(child: int) -> int:
    """And any process that it started. Gives its exit status."""
    os.kill(child, _SIGKILL)
    with contextlib.suppress(OSError):
        os.killpg(child, _SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-child, 0)
    return status
