"""A worker's life: warm up once, then give each submission a confined process of its own.

The warm process never reads a job, so a fork of it holds no other student's work.
"""

import contextlib
import importlib
import os
import sys
from typing import Any, NoReturn

from grader.sandbox.confine import Confinement
from grader.sandbox.protocol import Call, numbered
from grader.sandbox.worker.forks import fork_on_request
from grader.sandbox.worker.serve import Warm, serve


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
    fork_on_request(settings["scratch"], prepare, become_worker)
