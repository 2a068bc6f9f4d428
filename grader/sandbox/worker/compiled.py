"""Compiling a C or C++ program once, and running it for each case.

This process only supervises. The compiler and each run are confined as they start.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from json import loads
from typing import IO, Any

from grader.sandbox.observation import crash
from grader.sandbox.watchdog import Watchdog
from grader.sandbox.worker import streams
from grader.sandbox.worker.confine import Confinement
from grader.sandbox.worker.reach import compiler_reach, program_reach
from grader.sandbox.worker.serve import Job

_WORDS_BYTES = 3000
_BINARY = "a.exe" if sys.platform == "win32" else "a.out"


class Worker:
    def __init__(self, job: Job) -> None:
        self._job, self._folder = job, os.getcwd()
        self._compiler = Confinement(compiler_reach(job.facts["tool"], self._folder))
        self._program = Confinement(program_reach(job.facts["tool"], self._folder))
        self._program.die_with_parent()
        self.protections = self._program.protections

    def introduce(self) -> None:
        self._answer(self._compile)

    def run(self, request: dict[str, Any]) -> None:
        for spec, _, seconds, _ in request["calls"]:
            if self._answer(self._run, spec, seconds).keys() & {"over", "died", "broken"}:
                return

    def _answer(self, work: Callable[..., dict[str, Any]], *arguments: Any) -> dict[str, Any]:
        try:
            answer = work(*arguments)
        except (OSError, subprocess.SubprocessError) as error:
            answer = {"broken": str(error)}
        self._job.reply(answer)
        return answer

    def _compile(self) -> dict[str, Any]:
        main = self._job.facts["main"]
        compiled, words = self._build(main)
        if compiled:
            return {"troubles": [], "defined": {}, "warnings": words}
        # Before blaming the student, make sure that the compiler works at all.
        with open(trivial := "." + main, "w") as file:
            file.write("#include <stdio.h>\nint main(void) { return 0; }\n")
        if not (probe := self._build(trivial))[0]:
            return {"broken": f"{self._job.facts['tool']} cannot compile anything: {probe[1]}"}
        line = re.search(rf"^{re.escape(main)}:(\d{{1,9}}):.*error", words, re.MULTILINE)
        frames = [[main, int(line[1]), "", 1]] if line else []
        trouble = {"at": [main, 0, 0], "defines": [], "died": "does not compile", "frames": frames}
        return {"troubles": [{**trouble, "words": words}], "defined": {}}

    def _build(self, source: str) -> tuple[bool, str]:
        # Not optimised: code with undefined behaviour must do what it did for the student.
        command = [self._job.facts["tool"], "-O0", "-Wall", "-pipe", source, "-o", _BINARY, "-lm"]
        path = os.pathsep.join([os.path.dirname(command[0]), os.defpath])
        environment = {"PATH": path, "TMPDIR": self._folder, "TMP": self._folder, "LC_ALL": "C"}
        with streams.file_of() as said:
            child = self._start(command, self._compiler, None, said, said, environment)
            status = child.wait()
            said.seek(0)
            words = said.read(_WORDS_BYTES).decode(errors="replace")
        if not status:
            os.chmod(_BINARY, 0o755)
        # The names of temporary files change from run to run, and results must not.
        return not status, re.sub(rf"{re.escape(self._folder)}\S*?\.o\b", "main.o", words)

    def _run(self, spec: str, seconds: float) -> dict[str, Any]:
        binary = os.path.join(self._folder, _BINARY)
        given = loads(spec)["input"]
        with streams.file_of(given) as stdin, streams.file_of() as out, streams.file_of() as err:
            child = self._start([binary], self._program, stdin, out, err, {})
            watchdog = Watchdog(child.pid, self._folder, lambda _: child.kill())
            watchdog.allow(seconds)
            status = child.wait()
            watchdog.close()
            seen = {"steps": 0, "frames": [], "output": streams.written_to(err)}
            if streams.is_flooded(out) or streams.is_flooded(err):
                return {**seen, "over": "output"}
            if watchdog.verdict:
                return {**seen, "over": watchdog.verdict}
            # Other exit statuses mean nothing, since `void main` leaves any.
            if status < 0 or status >= 0xC0000000:
                return {**seen, "died": crash(status if status < 0 else -11)}
            return {**seen, "returned": streams.written_to(out)}

    @staticmethod
    def _start(
        command: list[str],
        confinement: Confinement,
        stdin: IO[bytes] | None,
        stdout: IO[bytes],
        stderr: IO[bytes],
        environment: dict[str, str],
    ) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=environment,
            preexec_fn=None if sys.platform == "win32" else confinement.apply,
        )
