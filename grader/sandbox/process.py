"""Starting and ending worker processes."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from grader.content import PACKAGE
from grader.errors import GraderBroke
from grader.files import inside
from grader.sandbox import limits
from grader.sandbox.channel import Channel, CrashSigns, Process
from grader.sandbox.meanwhile import Meanwhile
from grader.sandbox.protocol import Call, PublicCalls, numbered

_BOOT = """
import gc, sys
gc.set_threshold(50_000)  # searches make many small objects, and few cycles
del sys.path[0]
standard = sys.path[:]
import json
settings = json.loads(sys.argv[1])
sys.path += settings["path"]
from grader.sandbox.worker.main import main
main(settings, standard)
"""
_NEEDED_TO_START = "SYSTEMROOT", "LD_LIBRARY_PATH"
_SIGTERM, _SIGKILL = 15, 9


class Launcher:
    """Gives out one worker at a time: a fork of a warm one where the system can fork.

    The warm one calls `warm_up` in the module `preload`, with the `packages`. A worker takes every
    protection that it can get, and does not start without the `required` ones.
    """

    def __init__(
        self, preload: str, packages: tuple[str, ...] = (), required: tuple[str, ...] = ()
    ) -> None:
        self._preload, self._packages, self._required = preload, packages, required
        self._second: Launcher | None = None
        self._forks = hasattr(os, "fork")
        self._warm: tuple[subprocess.Popen[bytes], socket.socket] | None = None
        self._temporary: tempfile.TemporaryDirectory[str] | None = None
        self._wanted: Counter[object] = Counter()
        self._end_the_last: Callable[[], None] = lambda: None
        self._is_ending_a_worker = False
        self.scratch = ""
        self.call_numbers: Mapping[Call, int] = {}  # of the public calls that the warm one holds
        self.is_for_a_class = False  # so a second worker is sure to be wanted
        self.meanwhile = Meanwhile()

    def __enter__(self) -> "Launcher":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def second(self) -> "Launcher":
        """For a worker that runs beside this one's. It is closed with this one."""
        self._second = self._second or Launcher(self._preload, self._packages, self._required)
        return self._second

    def warm_up(self) -> None:
        """Start the slow part now, so that it overlaps with the caller's own work."""
        with self._our_fault():
            if not self._temporary:
                self._temporary = tempfile.TemporaryDirectory(
                    prefix="maze-grader-", ignore_cleanup_errors=True
                )
                self.scratch = os.path.join(os.path.realpath(self._temporary.name), "work")
                os.mkdir(self.scratch)
            if self._forks and not self._warm:
                ours, theirs = socket.socketpair()
                with theirs:
                    self._warm = self._spawn(theirs.fileno(), subprocess.DEVNULL), ours

    def prebuild(self, key: object, calls: Callable[[], PublicCalls]) -> None:
        """Pass what is the same for a whole class to `preload`, once a second worker wants it."""
        if self._is_due(key):
            self._tell_the_warm_one({"public_calls": (public := calls())})
            self.call_numbers = {call: n for n, call in enumerate(numbered(public))}
            self.meanwhile.do_all()

    def preimport(self, worker: str) -> None:
        """Spare each fork from importing this module, once a second worker wants it."""
        if self._is_due(worker):
            self._tell_the_warm_one({"worker": worker})

    def claim(self, give_way: Callable[[], None]) -> None:
        """End whichever worker was last given out. The next to claim it will call `give_way`."""
        self._end_the_last()
        self._end_the_last = give_way

    def find_tool(self, find: Callable[[], str]) -> str:
        return find()

    def check_disk(self) -> None:
        """Code that fails for want of the room that it was promised must not lose marks."""
        if not self._temporary or shutil.disk_usage(self.scratch).free >= limits.SCRATCH_BYTES:
            return
        raise GraderBroke(f"the disk that holds {os.path.dirname(self._temporary.name)} is full")

    def connect(
        self, language: str, files: Mapping[str, bytes], signs: CrashSigns, is_program: bool
    ) -> Channel:
        process = self._start(files)
        return Channel(process, self.scratch, signs, is_program)

    def _start(self, files: Mapping[str, bytes]) -> Process:
        """A new worker, whose scratch folder holds a copy of these files and nothing else."""
        with self._our_fault():
            self._wait_for_the_end()
            if self._temporary and not self._emptied():
                self.close()
            self.warm_up()
            for name, data in files.items():
                file = inside(self.scratch, name)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
            return self._fork() if self._forks else self._fresh()

    def close(self) -> str:
        """Stop everything, and give the last words of a warm worker that failed."""
        said = b""
        if self._second:
            self._second.close()
        if self._warm:
            (process, control), self._warm = self._warm, None
            self._wanted.clear()
            self.call_numbers, self._is_ending_a_worker = {}, False
            control.close()
            said = process.communicate()[1]
        if self._temporary:
            with contextlib.suppress(RecursionError):
                self._temporary.cleanup()
            self._temporary = None
        return said.decode(errors="replace").strip().rpartition("\n")[2]

    @contextlib.contextmanager
    def _our_fault(self) -> Iterator[None]:
        try:
            yield
        except (OSError, json.JSONDecodeError) as error:
            raise GraderBroke(f"a worker could not start: {self.close() or error}") from error

    def _is_due(self, key: object) -> bool:
        self._wanted[key] += 1
        return self._wanted[key] == (1 if self.is_for_a_class else 2) and bool(self._warm)

    def _tell_the_warm_one(self, message: object) -> None:
        assert self._warm
        with self._our_fault(), tempfile.TemporaryFile() as file:
            self._wait_for_the_end()
            file.write(json.dumps(message).encode())
            file.seek(0)
            socket.send_fds(self._warm[1], [b"+"], [file.fileno()])

    def _wait_for_the_end(self) -> int:
        """Of the last fork, unless that has been waited for. Gives its exit status."""
        if not (self._warm and self._is_ending_a_worker):
            return 0
        self._is_ending_a_worker = False
        return int(json.loads(self._warm[1].recv(32)))

    def _emptied(self) -> bool:
        # The folder itself stays, because the warm worker's Landlock rules are tied to it.
        try:
            for entry in Path(self.scratch).iterdir():
                if entry.is_dir():
                    shutil.rmtree(entry)
                else:
                    entry.unlink()
        except (OSError, RecursionError):
            return False
        return True

    def _spawn(self, stdin: int, stdout: int) -> subprocess.Popen[bytes]:
        settings = {
            "path": [str(PACKAGE.parent), *(os.path.abspath(p) for p in sys.path[1:] if p)],
            "preload": self._preload,
            "packages": self._packages,
            "required": self._required,
            "scratch": self.scratch,
            "fork": self._forks,
        }
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        # On Windows a virtual environment's python.exe is a launcher, and not the one to kill.
        python = getattr(sys, "_base_executable", "") if os.name == "nt" else sys.executable
        return subprocess.Popen(
            [python, "-sS", "-Xutf8", "-c", _BOOT, json.dumps(settings)],  # -I drops the hash seed
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE if self._forks else subprocess.DEVNULL,
            cwd=os.path.dirname(os.path.dirname(self.scratch)),
            # Each thread's own heap would reserve address space, which is what is limited.
            env={**environment, "PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"},
            start_new_session=True,  # Ctrl-C is ours to handle, and must not look like a crash
        )

    def _fresh(self) -> Process:
        child = self._spawn(subprocess.PIPE, subprocess.PIPE)
        assert child.stdin and child.stdout
        # It starts nothing until it is sent a job, so no process can be missed.
        kill: Callable[[], None] = child.kill
        if sys.platform == "win32":
            from grader.sandbox.windows import tree_killer

            kill = tree_killer(child.pid)

        def end() -> None:
            kill()
            child.wait()

        def stop(force: bool) -> None:
            kill()

        return Process(child.pid, child.stdin, child.stdout, stop, end, child.wait)

    def _fork(self) -> Process:
        assert self._warm
        control = self._warm[1]
        control.sendall(b"+")
        message, files, *_ = socket.recv_fds(control, 32, 2)
        pid = json.loads(message)
        ends = os.fdopen(files[0], "wb"), os.fdopen(files[1], "rb")

        def end() -> None:
            with self._our_fault():
                control.sendall(b"-")
                self._is_ending_a_worker = True

        def status() -> int:
            with self._our_fault():
                return self._wait_for_the_end()

        def stop(force: bool) -> None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, _SIGKILL if force else _SIGTERM)

        return Process(pid, *ends, stop, end, status)
