"""Supervising a C or C++ program, which is built once, with sanitizers where they work."""

import contextlib
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from grader.languages import build_errors
from grader.languages.c import sanitizer
from grader.languages.c.compiler import Compiler, included_by
from grader.languages.c.driver import Driver, with_only
from grader.languages.c.permissions import FILES_WRITTEN, program_permissions
from grader.languages.c.toolchain import NO_SANITIZERS
from grader.languages.program import Program
from grader.languages.tools import Result
from grader.sandbox import limits
from grader.sandbox.permissions import Permissions
from grader.sandbox.protocol import Call, Cause, Error, Frames, Reply, Request, fold, repeating
from grader.sandbox.watchdog import Watchdog
from grader.sandbox.worker import streams
from grader.sandbox.worker.serve import Job
from grader.sandbox.worker.streams import Streams
from grader.sandbox.worker.supervisor import Child

if sys.platform == "linux":
    from grader.sandbox.worker import fork_server

_DONE = re.compile(r"done (\d{1,18}) (\d{1,9}) (\d{1,9}) (.*)")
_THROWN = re.compile(
    r"(?:throwing an instance of '|uncaught exception of type )([\w:]{1,60}\w)"
    r"(?:(?:'\n  what\(\):  |: )(.{0,300}))?"
)
_ARRAY_CAUSES = Cause.BAD_INDEX, Cause.OUTSIDE_ARRAY, Cause.OUT_OF_RANGE


class Worker(Program):
    def __init__(self, job: Job) -> None:
        self._compiler = Compiler(job)
        super().__init__(job)
        state, self._trace = (Path(self._compiler.folder, it) for it in ("state", "trace"))
        self._environment |= {"GRADER_STATE": str(state), "GRADER_TRACE": str(self._trace)}
        self._can_fork = "system-calls" in self.protections and hasattr(os, "pidfd_open")
        self._server: fork_server.ForkServer | None = None
        self._held = contextlib.ExitStack()
        # In the program's own folder, so that it may open them again as /dev/stdin and such.
        self._streams = self._held.enter_context(streams.opened(self._files.folder))
        self._state = self._held.enter_context(state.open("r+b", buffering=0))
        self._is_built = False
        self._served: list[str] = []  # the command line of the server
        self._provided: list[str] = []
        if self._calls:
            self._provided = list(job.facts["settings"]["call"]["provided"])
            self._environment["GRADER_ARGUMENTS"] = str(self._calls.arguments)
            self._environment["GRADER_ANSWER"] = str(self._calls.answer)

    def run(self, request: Request) -> None:
        self._environment |= sanitizer.environment(request["goes_on"], request["watch"] == "trace")
        if (
            request["watch"] in ("trace", "depth") and self._server
        ):  # a run that is shown has seen no hidden maze
            self._server.close()
        if (request["goes_on"] or request["leaks"]) and not self._compiler.toolchain.sanitizers:
            cause = f"{self._compiler.toolchain.name} has no working sanitizers on this machine"
            return self._job.reply({"broken": f"memory cannot be checked, since {cause}"})
        if self._calls and list(request["provided"]) != self._provided:
            if self._server:
                self._server.close()
            self._provided = list(request["provided"])
            self._is_built = self._build().worked
        if not self._is_built:
            return self._job.reply({"died": Cause.DOES_NOT_FIT, "steps": 0})
        super().run(request)

    def error_in(self, stderr: str, status: int) -> Error | None:
        """What a function throws may be its answer. No exit status means anything."""
        if not (self._calls and status and (thrown := _THROWN.search(stderr))):
            return None
        bases = [thrown[1], "Exception", *["ValueError"] * ("invalid_argument" in thrown[1])]
        is_own = not re.search("out_of_range|bad_alloc|length_error", thrown[1])
        message = thrown[2] or ""
        return {"type": thrown[1], "bases": bases, "message": message, "frames": [], "own": is_own}

    def _permissions(self, folder: str) -> Permissions:
        os.makedirs(self._compiler.folder, exist_ok=True)
        for name in FILES_WRITTEN:
            Path(self._compiler.folder, name).touch()
        is_sanitized = bool(self._compiler.toolchain.sanitizers)
        self._reach = program_permissions(self._tool, self._compiler.folder, folder, is_sanitized)
        return self._reach

    def _prepare(self) -> Reply:
        compiler = self._compiler
        standard = compiler.standard_of(self._job.facts["main"])
        self._is_built, words = self._build()
        words = build_errors.without_our_call(words)
        if self._is_built:
            reply = self._ready(words, compiler.counts_steps)
        else:
            reply = self._not_built(words, compiler.needed_standard)
        checks = "sanitizers" if compiler.toolchain.sanitizers else "no sanitizers"
        reply["tools"] = f"{compiler.toolchain.name}, {standard}, {checks}"
        if not compiler.toolchain.sanitizers:
            reply["unchecked"] = NO_SANITIZERS.format(compiler.toolchain.name)
        return reply

    def _build(self) -> Result:
        if not self._calls:
            return self._compiler.build()
        facts, compiler = self._job.facts, self._compiler
        main, reference = facts["main"], facts["settings"]["call"]["reference"]
        own = {name: compiler.written[name] for name in _files_of(main, compiler.written)}
        self._find_definitions(own, compiler.library, self._provided)
        driver = Driver(self._calls, own | compiler.library, self._spelt)
        if facts["language"] == "c":
            name = "our_call.c"
            text = driver.in_c(main, name, reference, self._provided)
        else:
            text = driver.in_cpp(main, name := "our_call.cpp")
        provided = with_only(reference, self._provided) if self._provided else ""
        compiler.use_driver(name, text, provided)
        return compiler.build()

    @contextlib.contextmanager
    def _opened(self, text: str) -> Iterator[Streams]:
        streams.refill(given := self._streams, text)
        yield given if self._prints_its_answer else given._replace(stderr=given.stdout)

    def _start(self, given: Streams, call: Call) -> Child:
        watch = self._request["watch"]
        is_shown = watch in ("trace", "lines")
        wanted = [call.steps, watch == "depth", self._request["leaks"], is_shown, self._edit]
        wanted.append(self._request["resume_at"] or 0)
        self._state.seek(0)  # truncating makes some disks flush
        self._state.write(" ".join(str(int(it)) for it in wanted).encode() + b"\n")
        if self._server and self._command_line != self._served:
            self._server.close()
        if self._can_fork and not (self._server and self._server.is_alive):
            try:
                self._server = fork_server.ForkServer(lambda *it: self._execute(given, *it))
                self._served = self._command_line
            except OSError:
                self._can_fork, self._server = False, None
        if not self._server:
            return self._execute(given)
        self._server.begin()
        return self._server

    def _execute(
        self, given: Streams, prepare: Callable[[], None] | None = None, statuses: int = -1
    ) -> "subprocess.Popen[bytes]":
        def confine() -> None:  # made here, since it names this process's own files in /proc
            reach = self._reach
            if prepare:
                reach = reach._replace(more_calls=f"{reach.more_calls} {fork_server.MORE_CALLS}")
            confinement = self._job.confinement(reach)
            if (
                not self._prints_its_answer
            ):  # prints are no answer, so those past the limit are merely lost
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            if prepare:
                prepare()
            confinement.apply()

        more, ends = ({"GRADER_SERVER": str(statuses)}, (statuses,)) if prepare else ({}, ())
        return self._spawn([self._compiler.binary, *self._command_line], given, confine, more, ends)

    def _waiter(self, child: Child) -> Callable[[float], bool]:
        return self._server.ends_within if self._server else super()._waiter(child)

    def _watchdog(self, child: Child, given: Streams, call: Call) -> Watchdog:
        watchdog = super()._watchdog(child, given, call)
        if self._compiler.toolchain.sanitizers:  # which put a margin round everything
            watchdog.memory = 2 * limits.MEMORY_BYTES
        return watchdog

    def _ending(self, given: Streams, status: int) -> Reply:
        ending = super()._ending(given, status)
        self._state.seek(0)
        done = _DONE.match(self._state.read(1000).decode(errors="replace"))
        if self._is_traced:
            with open(self._trace, encoding="latin-1") as trace:
                ending["trace"] = trace.read(limits.TRACE_BYTES)
        if done and self._compiler.counts_steps:
            ending["steps"] = int(done[1])
            if self._request["watch"] == "depth":
                ending["depth"] = int(done[2])
        if done and done[4]:
            return ending | {"over": "steps", "frames": [(self._own(done[4]), int(done[3]), "", 1)]}
        printed = streams.text_of(given.stderr)
        if leak := sanitizer.leak_in(printed):
            ending["leak"], printed = self._finding(leak), leak.before
        if report := sanitizer.report_in(printed):
            ending["finding"], printed = self._finding(report), report.before
            if not done and "raised" not in ending:
                ending |= {"died": report.cause, "details": ()}
        if leak or report:
            given.stderr.truncate(len(printed.encode()))
        return ending

    def _finding(self, report: sanitizer.Report) -> Reply:
        finding: Reply = {"died": report.cause, "details": report.details}
        if self._request["watch"] != "trace":
            return finding
        with contextlib.suppress(OSError):  # no mark rests on it
            finding["frames"] = frames = self._frames(report.addresses)
            if report.cause is Cause.STACK_OVERFLOW:
                finding["frames"] = repeating(frames)
            if frames and report.cause in _ARRAY_CAUSES:
                file, number = frames[-1][:2]
                line = Path(file).read_text("latin-1").split("\n")[number - 1 : number]
                index, size, *_ = *report.details, "", ""
                finding["details"] = index, size, report.array("".join(line))
        return finding

    def _frames(self, addresses: list[str]) -> Frames:
        if not addresses:
            return []
        said = self._compiler.run_tool("addr2line", "-fC", "-e", self._compiler.binary, *addresses)
        places = re.findall(r"^(.*)\n(.*):(\d+).*$", said, re.MULTILINE)
        stack = [
            (self._own(file), int(line), name.partition("(")[0]) for name, file, line in places
        ]
        return fold([it for it in reversed(stack) if it[0] in self._job.facts["sources"]])

    def _own(self, file: str) -> str:
        return Path(os.path.relpath(file)).as_posix()


def _files_of(main: str, sources: Mapping[str, str]) -> list[str]:
    """The file that was asked for, and those that it includes or is the header of.

    A function in any other file earns nothing, since that may be the answer to another problem.
    """
    found = [main]
    for file in found:
        for name in sources:
            is_its_source = file == main and Path(name).stem == Path(main).stem
            if name not in found and (
                Path(name).name in included_by(sources[file]) or is_its_source
            ):
                found.append(name)
    return found
