"""A worker's life: warm up once, then give each submission a confined process of its own.

The warm process never reads a job, so a fork of it holds no other student's work.
"""

import contextlib
import gc
import importlib
import json
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from grader.sandbox.confine import Confinement
from grader.sandbox.protocol import Call, numbered
from grader.sandbox.worker.serve import Warm, serve

_SIGKILL = 9


def main(settings: dict[str, Any], standard_path: list[str]) -> None:
    preload = importlib.import_module(settings["preload"])
    permissions = preload.warm_up(settings["packages"], standard_path, settings["scratch"])
    confinement, missing = Confinement.strongest(permissions)
    if reasons := [missing[name] for name in settings["required"] if name in missing]:
        sys.exit(f"it could not be confined: {reasons[0]}")
    public_calls: list[Call] = []
    warm = Warm(confinement, standard_path, settings, dict(os.environ), public_calls)
    sys.argv[:] = [""]
    sys.dont_write_bytecode = True
    for name in set(os.environ) - {"SYSTEMROOT"}:  # without which Windows cannot start asyncio
        del os.environ[name]
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR"), settings["scratch"]))

    def become_worker(requests: int, replies: int) -> NoReturn:
        try:
            os.chdir(settings["scratch"])
            nothing = os.open(os.devnull, os.O_RDWR)
            for standard in range(3):
                os.dup2(nothing, standard)
            serve(requests, replies, warm)
        finally:
            os._exit(1)

    def prepare(message: dict[str, Any]) -> None:
        if public := message.get("public_calls"):
            public_calls[:] = numbered(public)
            preload.prebuild(public)
        else:
            with contextlib.suppress(Exception):  # a fork will meet that itself, and report it
                importlib.import_module(message["worker"])

    if "entry" in settings:  # a supervisor that cannot fork starts one of these for each case
        os.chdir(settings["scratch"])
        importlib.import_module(settings["entry"]).run_from_file(warm)
    if not settings["fork"]:
        become_worker(os.dup(0), os.dup(1))
    confinement.adopt_orphans()
    become_worker(*_fork_on_request(settings["scratch"], prepare))


def _fork_on_request(scratch: str, prepare: Callable[[Any], None]) -> tuple[int, int]:
    """Returns only in a child, with the two ends of its channel.

    Each child is forked ahead of need, and waits for its job. A message with a file is to prepare.
    """
    import socket

    control = socket.socket(fileno=os.dup(0))
    working = spare = 0
    with contextlib.suppress(ConnectionError):
        while True:
            if not spare:
                gc.freeze()
                (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
                if not (spare := os.fork()):
                    control.close()
                    os.close(requests)
                    os.close(replies)
                    os.setpgid(0, 0)
                    return their_requests, their_replies
                os.close(their_requests)
                os.close(their_replies)
            message, files, *_ = socket.recv_fds(control, 1, 1)
            if not message:  # the grader has ended
                break
            if message == b"-":
                status, working = _end(working), 0
                control.sendall(json.dumps(status).encode())
                continue
            if files:
                _end(spare)
                with open(files[0], "rb") as file:
                    prepare(json.load(file))
            else:
                working = spare
                socket.send_fds(control, [json.dumps(working).encode()], [requests, replies])
            spare = 0
            os.close(requests)
            os.close(replies)
    for child in filter(None, (working, spare)):
        _end(child)
    import shutil

    shutil.rmtree(os.path.dirname(scratch), ignore_errors=True)
    os._exit(0)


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
