"""Calling a student's Python functions, in this process, once it is confined."""

import io
import os
import sys
from collections.abc import Callable
from json import loads
from types import FunctionType
from typing import Any

from grader.errors import LibraryBroke
from grader.languages.python import VERSION
from grader.languages.python.worker import arguments
from grader.languages.python.worker.encode import TooBig, encode
from grader.languages.python.worker.observer import PythonWorker
from grader.languages.python.worker.prebuilt import Prebuilt, prebuilt_for
from grader.languages.python.worker.watcher import WATCHER
from grader.sandbox import limits
from grader.sandbox.protocol import Call, Cause, Reply, Request, stops_the_batch
from grader.sandbox.worker.serve import Job

_ERRORS_SENT = 10
_MOST_ANSWERS, _ANSWER_LENGTH = 50, 2000


class Worker(PythonWorker):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        WATCHER.stack, self._folder = self._meter.stack, os.getcwd()
        WATCHER.library = job.facts["settings"]["library"]
        self._unused = prebuilt_for(job.facts["settings"])
        self._prebuilt = self._unused.pop(0) if self._unused else None  # whose library is in use
        self._ready: dict[str, arguments.Arguments] = {}
        self._used: list[object] = []  # to free them would copy their pages from the warm process
        self._library = frozenset(job.facts["settings"]["library"])
        try:
            self._prepare()  # a library that cannot load is no student's fault
        except Exception as error:
            raise LibraryBroke(f"{type(error).__name__}: {error}") from None
        self._callees: dict[str, Any] = {}
        self._untouched = True
        self._stood_in: list[tuple[str, str]] | None = None

    def introduce(self) -> None:
        """Load the submission, naming each statement first in case it is the end of us."""
        program, reply = self._program, self._job.reply
        program.load(self._prepare, announce=lambda *at: reply({"at": at}))
        defined = {name: program.definition(name) for name in self._job.facts["functions"]}
        found: Reply = {"troubles": program.errors[:_ERRORS_SENT], "defined": defined}
        reply({**found, "steps": program.steps, "output": self._output.take(), "tools": VERSION})

    def run(self, request: Request) -> None:
        """Answer calls in order, and stop after one that overruns or dies."""
        self._watch_as_asked(request)
        for number, call in enumerate(request["calls"]):
            if request["state"] == "fresh" or number == 0:
                self._reset(request)
                self._job.reply({})
            answer = self._call(request, call)
            self._job.reply(answer)
            if stops_the_batch(answer):
                return

    def _watch_as_asked(self, request: Request) -> None:
        is_traced = request["watch"] == "trace"
        looks = request["looks"] or is_traced
        WATCHER.watch_for(request["changes"], is_traced, looks, request["records"])

    def _prepare(self) -> None:
        if self._prebuilt:
            self._prebuilt.install()
        else:
            arguments.run_setup(self._job.facts["settings"]["setup"])

    def _take_prebuilt(self, request: Request) -> Prebuilt | None:
        found = next((it for it in self._unused if it.suits(request)), None)
        if found:
            self._unused.remove(found)
        return found

    def _reset(self, request: Request) -> None:
        prebuilt = self._take_prebuilt(request)
        if prebuilt or not (self._untouched and request["state"] == "imported"):
            self._prebuilt = prebuilt
            self._program.load(self._prepare, with_demos=request["state"] == "imported")
        prebuilt, self._untouched = self._prebuilt, False
        is_usable = prebuilt and prebuilt.suits(request) and prebuilt.is_intact()
        self._ready = prebuilt.calls if prebuilt and is_usable else {}
        self._output.take()
        WATCHER.forget()
        correct: dict[str, Any] = {}
        if request["provided"]:
            exec(arguments.compiled(request["provided_source"]), correct)
        for name in request["provided"]:
            main, *helpers = map(vars, self._program.modules)
            ours = _called_like(main.get(name), correct[name], self._note_answer)
            for names in [main, *(helper for helper in helpers if name in helper)]:
                names[name] = ours
        self._callees = {names[0]: self._program.function(names) for names in request["names"]}

    def _note_answer(self, name: str, answer: object) -> None:
        if self._stood_in is not None and len(self._stood_in) < _MOST_ANSWERS:
            self._stood_in.append((name, repr(answer)[:_ANSWER_LENGTH]))

    def _function(
        self, code: str, names: tuple[str, ...], absent: tuple[str, ...]
    ) -> Callable[..., Any]:
        function: Callable[..., Any] = arguments.function_for(code, names, absent)
        return function

    def _built(self, call: Call) -> arguments.Arguments:
        given = loads(call.arguments)
        for name, text in given.get("files", {}).items():
            with open(os.path.join(self._folder, name), "w", encoding="utf-8") as file:
                file.write(text)
        sys.argv[:] = [self._job.facts["main"], *given.get("command_line", [])]
        return arguments.of_call(given)

    def _call(self, request: Request, call: Call) -> Reply:
        WATCHER.begin()
        self._stood_in = [] if request["watch"] == "trace" else None
        try:
            if ready := self._ready.pop(call.arguments, None):
                self._used.append(ready)
            code, parts, absent, keys, _, text, states = ready or self._built(call)
            for name, how in request["watched"].items():
                parts[name] = WATCHER.watched(name, keys[name], parts[name], how, states.get(name))
        except Exception as error:
            details = [f"{type(error).__name__}: {error}"]
            return {"died": Cause.NO_ARGUMENTS, "details": details, "steps": 0}
        function = self._function(code, (*self._callees, *parts), absent)
        if text is not None:
            sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
        WATCHER.start()

        def run() -> object:
            if not request["printed"]:
                returned = function(*self._callees.values(), *parts.values())
                return encode(returned, self._library, call.room)
            with self._output.kept_whole() as printed:
                function(*self._callees.values(), *parts.values())
            if len(printed) > limits.ANSWER_BYTES:
                raise TooBig("text")
            if answer_file := self._job.facts["answer_file"]:
                with open(answer_file, "rb") as file:
                    printed = bytearray(file.read(limits.ANSWER_BYTES))
                os.unlink(answer_file)
            return printed.decode(errors="replace")

        WATCHER.add_notes(seen := self._observe(run, call, request))
        if self._stood_in:
            seen["stood_in"] = self._stood_in
        return seen


def _called_like(
    theirs: object, ours: Callable[..., object], note: Callable[[str, object], None]
) -> Callable[..., object]:
    """Our function, also taking the student's names for its parameters, and their extra ones."""
    wanted = ours.__code__.co_varnames[: ours.__code__.co_argcount]
    own = theirs.__code__.co_varnames if isinstance(theirs, FunctionType) else ()
    renamed = dict(zip((*wanted, *own), wanted * 2, strict=False))

    def provided(*args: object, **keywords: object) -> object:
        known = {renamed[name]: value for name, value in keywords.items() if name in renamed}
        try:
            answer = ours(*args[: len(wanted)], **known)
        except Exception as error:
            note(ours.__name__, error)
            raise
        note(ours.__name__, answer)
        return answer

    return provided
