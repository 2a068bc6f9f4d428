"""Calling a student's Python functions, in this process, once it is confined."""

from collections.abc import Callable
from json import loads
from types import FunctionType
from typing import Any

from grader.sandbox import limits
from grader.sandbox.worker.encode import encode
from grader.sandbox.worker.python_process import PythonWorker
from grader.sandbox.worker.serve import Job

_TROUBLES_SENT = 10


class Worker(PythonWorker):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._harness = job.warm.harness(self._meter.stack, bool(job.facts["library"]))
        try:
            self._harness.prepare()  # a library that cannot load is no student's fault
        except Exception as error:
            raise RuntimeError(f"{limits.BAD_LIBRARY}: {type(error).__name__}: {error}") from None
        self._function: Any = None
        self._untouched = True

    def introduce(self) -> None:
        """Load the submission, naming each statement first in case it is the end of us."""
        program, reply = self._program, self._job.reply
        program.load(self._harness.prepare, announce=lambda *at: reply({"at": at}))
        defined = {name: program.definition(name) for name in self._job.facts["functions"]}
        reply({"troubles": program.troubles[:_TROUBLES_SENT], "defined": defined})

    def run(self, request: dict[str, Any]) -> None:
        """Answer calls in order, and stop after one that overruns or dies."""
        for number, (spec, steps, _, room) in enumerate(request["calls"]):
            if request["state"] == "fresh" or number == 0:
                self._reset(request)
                self._job.reply({})
            answer = self._call(spec, steps, room, request["watch"])
            self._job.reply(answer)
            if "over" in answer or "died" in answer:
                return

    def _reset(self, request: dict[str, Any]) -> None:
        if not (self._untouched and request["state"] == "imported"):
            self._program.load(self._harness.prepare, with_demos=request["state"] == "imported")
        self._untouched = False
        self._output.take()
        for name in request["provided"]:
            main, *helpers = map(vars, self._program.modules)
            ours = _called_like(main.get(name), self._harness.provided(name))
            for names in [main, *(helper for helper in helpers if name in helper)]:
                names[name] = ours
        self._function = self._program.function(request["names"])

    def _call(self, spec: str, steps: int, room: int, watch: str) -> dict[str, Any]:
        harness = self._harness
        arguments = harness.arguments(loads(spec), trace=watch == "trace")

        def call() -> object:
            return encode(self._function(*arguments), harness.point, room)

        return {**self._observe(call, spec, steps, depth=watch == "depth"), **harness.notes()}


def _called_like(theirs: object, ours: Callable[..., object]) -> Callable[..., object]:
    """Our function, also taking the student's names for its parameters, and their extra ones."""
    wanted = ours.__code__.co_varnames[: ours.__code__.co_argcount]
    own = theirs.__code__.co_varnames if isinstance(theirs, FunctionType) else ()
    renamed = dict(zip((*wanted, *own), wanted * 2, strict=False))

    def provided(*args: object, **keywords: object) -> object:
        known = {renamed[name]: value for name, value in keywords.items() if name in renamed}
        return ours(*args[: len(wanted)], **known)

    return provided
