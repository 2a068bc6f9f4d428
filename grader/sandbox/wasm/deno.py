"""One Deno process. It is given no permission, so all that it needs comes on its standard input."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderBroke
from grader.sandbox import limits
from grader.sandbox.channel import Process

ENDED = "worker ended: "
_NEEDED_TO_START = ("SYSTEMROOT",)
_HAND_BACK_SECONDS = 2
_OPTIONS = """
    --quiet --no-prompt --no-config --no-lock --no-remote --no-npm --no-code-cache
    --deny-import --ignore-env
"""
_LIMITS = {
    "ended": ENDED,
    "memory_bytes": limits.MEMORY_BYTES,
    "process_bytes": 2 * limits.MEMORY_BYTES,
    "file_bytes": limits.SCRATCH_FILE_BYTES,
    "folder_bytes": limits.SCRATCH_BYTES,
    "folder_entries": limits.SCRATCH_ENTRIES,
    "kept": limits.OUTPUT_END_BYTES,
    "seconds": limits.TOP_LEVEL_SECONDS,
    "answer_bytes": limits.ANSWER_BYTES,
}


class Runner(NamedTuple):
    """How one language runs under Deno."""

    script: str  # defines the `serveJobs` that host.js calls
    parts: Mapping[str, bytes]
    engine_flags: tuple[str, ...] = ()
    folder: str = ""  # what its code knows as the current folder, if not the real one
    slowdown: float = 1  # against the language's usual worker
    is_reusable: bool = False  # it can forget one job wholly, and take another


def find_deno() -> str | None:
    """The one that is installed with us, whose version is known."""
    try:
        from deno import find_deno_bin

        return str(find_deno_bin())
    except (ImportError, FileNotFoundError):
        return None


class Deno:
    def __init__(self, program: str, runner: Runner) -> None:
        """Raises OSError."""
        self._is_reusable, self.is_alive = runner.is_reusable, True
        # Deno keeps caches and web storage without asking, so no two processes share a place.
        self._home = tempfile.TemporaryDirectory(prefix="maze-grader-", ignore_cleanup_errors=True)
        self.home = os.path.realpath(self._home.name)
        host = Path(__file__).with_name("host.js").read_text(encoding="utf-8")
        script = Path(self.home, "worker.mjs")
        script.write_text(f"{runner.script}\n{host}", encoding="utf-8")
        flags = f"--max-old-space-size={limits.MEMORY_BYTES // 2**20}", *runner.engine_flags
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        environment |= dict.fromkeys(("DENO_DIR", "HOME", "TMPDIR", "TEMP", "TMP"), self.home)
        self._child = subprocess.Popen(
            [program, "run", *_OPTIONS.split(), f"--v8-flags={','.join(flags)}", str(script)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.home,
            env={**environment, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
            start_new_session=True,  # Ctrl-C is ours to handle, and must not look like a crash
        )
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin, self._child.stdout
        self._kill: Callable[[], None] = self._child.kill
        if sys.platform == "win32":
            from grader.sandbox.windows import tree_killer

            self._kill = tree_killer(self._child.pid)
        sizes = {name: len(data) for name, data in runner.parts.items()}
        head = json.dumps({"limits": _LIMITS, "sizes": sizes}).encode()
        self._send(head, b"\n", *runner.parts.values())

    def lend(self) -> Process:
        """For one job. Ending it ends this process only if that cannot take another."""
        requests = os.fdopen(os.dup(self._requests.fileno()), "wb")
        replies = os.fdopen(os.dup(self._replies.fileno()), "rb")
        return Process(
            self._child.pid,
            requests,
            replies,
            stop=lambda force: self._stop(),
            end=self._end_the_job,
            status=lambda: self._child.returncode or 0,
        )

    def output(self) -> bytes:
        """For a runner that takes no job, and ends by itself."""
        try:
            data, status = self._replies.read(), self._child.wait()
        finally:
            self.close()
        if status:
            words = data.partition(ENDED.encode())[2].decode(errors="replace").strip()
            raise GraderBroke(f"Deno ended with status {status}. {words}")
        return data

    def close(self) -> None:
        self._stop()
        self._child.wait()
        for end in self._requests, self._replies:
            with contextlib.suppress(OSError):
                end.close()
        self._home.cleanup()

    def _stop(self) -> None:
        self.is_alive = False
        self._kill()

    def _send(self, *pieces: bytes) -> None:
        with contextlib.suppress(OSError):  # the next read finds out what became of it
            self._requests.writelines(pieces)
            self._requests.flush()

    def _end_the_job(self) -> None:
        if not (self._is_reusable and self.is_alive and self._is_idle()):
            self.close()

    def _is_idle(self) -> bool:
        """It says so by repeating a word that the job's code has no way to read."""
        word = f"idle {os.urandom(8).hex()}\n".encode()
        timer = threading.Timer(_HAND_BACK_SECONDS, self._stop)
        timer.start()
        try:
            self._send(word)
            heard = b""
            while not heard.endswith(word):
                if not (more := os.read(self._replies.fileno(), 2**16)):
                    return False
                heard = heard[-len(word) :] + more
        finally:
            timer.cancel()
            timer.join()
        return self.is_alive
