"""Supervising a C or C++ program, which is built once."""

import os
import re
import subprocess
import sys

from grader.sandbox import limits
from grader.sandbox.observation import crash
from grader.sandbox.watchdog import Watchdog
from grader.sandbox.worker import streams, surroundings
from grader.sandbox.worker.compiler import Compiler, environment_for
from grader.sandbox.worker.confine import Confinement
from grader.sandbox.worker.handed_in import HandedIn
from grader.sandbox.worker.permissions import program_permissions
from grader.sandbox.worker.serve import Job
from grader.sandbox.worker.streams import Streams
from grader.sandbox.worker.supervisor import Child, Reply, Supervisor

_WORDS = 3000
_FILE_TOO_BIG = -25  # SIGXFSZ
_WINDOWS_CRASHES = range(0xC0000000, 0xD0000000)
_WINDOWS_LACKS_A_DLL = 0xC0000135, 0xC0000139, 0xC000007B


class Worker(Supervisor):
    def __init__(self, job: Job) -> None:
        # The program runs on a copy of its files, where it cannot change what was built.
        files = HandedIn(os.getcwd(), os.path.abspath(".run"))
        self._compiler = Compiler(job.facts["tool"], job.facts["path"], job.facts["sources"])
        self._environment = environment_for(job.facts["tool"], job.facts["path"], files.folder)
        files.restore()
        reach = program_permissions(job.facts["tool"], self._compiler.folder, files.folder)
        super().__init__(job, files, Confinement(reach))

    def _prepare(self) -> Reply:
        main = self._job.facts["main"]
        built, words = self._compiler.build(main)
        if built:
            return {"troubles": [], "defined": {}, "warnings": words[:_WORDS]}
        errors = re.findall(r"^(.+?):(\d{1,9}):.*error", words, re.MULTILINE)
        frames = [[f, int(line), "", 1] for f, line in errors if f in self._job.facts["sources"]]
        trouble = {"at": [main, 0, 0], "defines": [], "died": "does not compile"}
        trouble |= {"frames": frames[:1], "words": words[:_WORDS]}
        return {"troubles": [trouble], "defined": {}}

    def _start(self, given: Streams, spec: str, steps: int) -> Child:
        return subprocess.Popen(
            [self._compiler.binary],
            stdin=given.stdin,
            stdout=given.stdout,
            stderr=given.stderr,
            cwd=self._files.folder,
            env=self._environment,
            preexec_fn=None if sys.platform == "win32" else self._confinement.apply,
        )

    def _watchdog(self, child: Child, given: Streams, steps: int, seconds: float) -> Watchdog:
        watchdog = super()._watchdog(child, given, steps, seconds)
        watchdog.memory = limits.MEMORY_BYTES
        return watchdog

    def _ending(self, given: Streams, status: int) -> Reply:
        if status in _WINDOWS_LACKS_A_DLL:
            return {"broken": f"a DLL that {self._job.facts['tool']} needs is not on the PATH"}
        if streams.size_of(given.stderr) >= limits.SCRATCH_FILE_BYTES:
            return {"over": "output"}
        seen = {"output": surroundings.two_ends(streams.text_of(given.stderr))}
        if status == _FILE_TOO_BIG:
            return {**seen, "died": "filled its scratch folder"}
        # Other exit statuses mean nothing, since `void main` leaves any.
        if status < 0 or status in _WINDOWS_CRASHES:
            return {**seen, "died": crash(status if status < 0 else -11)}
        return seen
