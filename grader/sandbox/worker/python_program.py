"""Running a student's Python program from the top for each case, in this confined process."""

import atexit
import contextlib
import os
import sys
import threading
from json import loads
from typing import Any

from grader.sandbox.worker import streams
from grader.sandbox.worker.python_process import PythonWorker


class Worker(PythonWorker):
    def introduce(self) -> None:
        self._program.compile_whole()
        self._job.reply({"troubles": self._program.troubles, "defined": {}})

    def run(self, request: dict[str, Any]) -> None:
        for spec, steps, _, _ in request["calls"]:
            with streams.file_of(loads(spec)["input"]) as given, streams.file_of() as printed:
                os.dup2(given.fileno(), 0)
                os.dup2(printed.fileno(), 1)
                answer = self._observe(self._main, spec, steps)
                if streams.is_flooded(printed):
                    answer = {"over": "output", "frames": [], "steps": answer["steps"]}
                elif "returned" in answer:
                    answer["returned"] = streams.written_to(printed)
                # The program may have closed these, and our next files must not take their place.
                os.dup2(2, 0)
                os.dup2(2, 1)
            self._job.reply(answer)
            if "over" in answer:
                return

    def _main(self) -> None:
        with open(0, closefd=False) as sys.stdin, open(1, "w", closefd=False) as sys.stdout:
            vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
            atexit._clear()
            with contextlib.suppress(SystemExit):
                self._program.run_whole()
            for thread in threading.enumerate():  # a common way to get a deeper stack
                if thread is not threading.main_thread() and not thread.daemon:
                    thread.join()
            atexit._run_exitfuncs()
            with contextlib.suppress(ValueError):
                sys.stdout.flush()
