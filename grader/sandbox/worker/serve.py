"""The worker's half of the conversation: one JSON request a line, one tagged reply a line."""

import os
import zlib
from json import dumps, loads
from os import _exit, write
from typing import Any

from grader.sandbox import limits
from grader.sandbox.worker import surroundings
from grader.sandbox.worker.confine import Confinement
from grader.sandbox.worker.encode import encode, encode_error, fold
from grader.sandbox.worker.program import Program

_TROUBLES_SENT = 10


def serve(requests: int, replies: int, confinement: Confinement, harness_type: Any) -> None:
    with open(requests, "rb") as lines:
        job = loads(lines.readline())

        def reply(message: object) -> None:
            data = f"{job['tag']}{dumps(message)}\n".encode()
            while data:
                data = data[write(replies, data) :]

        try:
            protections = confinement.apply()
            worker = _Worker(job, replies, reply, harness_type)
        except Exception as error:
            return reply({"broken": f"{type(error).__name__}: {error}"})
        try:
            reply({"protections": protections})
            worker.introduce()
            for line in lines:
                worker.run(loads(line))
        except OSError:
            _exit(limits.CHANNEL_LOST)


class _Worker:
    def __init__(self, job: dict[str, Any], replies: int, reply: Any, harness_type: Any) -> None:
        self._functions, self._reply = job["functions"], reply
        self._output = surroundings.Output()
        self._program = Program(job, os.getcwd())
        self._meter = self._program.meter
        self._harness = harness_type(self._meter.stack)
        try:
            self._harness.prepare()  # a library that cannot load is no student's fault
        except Exception as error:
            raise RuntimeError(f"{limits.BAD_LIBRARY}: {type(error).__name__}: {error}") from None
        self._reserve = bytes(2**22)  # given up when memory runs out, so that we can say so
        self._function: Any = None
        self._untouched = True
        surroundings.install(os.getcwd(), replies, self._meter.sleep)

    def introduce(self) -> None:
        """Load the submission, naming each statement first in case it is the end of us."""
        program = self._program
        program.load(self._harness.prepare, announce=lambda *at: self._reply({"at": at}))
        self._reply(
            {
                "troubles": program.troubles[:_TROUBLES_SENT],
                "defined": {name: program.definition(name) for name in self._functions},
            }
        )

    def run(self, request: dict[str, Any]) -> None:
        """Answer calls in order, and stop after one that overruns."""
        for number, (arguments, steps, room) in enumerate(request["calls"]):
            if request["state"] == "fresh" or number == 0:
                self._reset(request)
                self._reply({})
            answer = self._call(arguments, steps, room, request["watch"])
            self._reply(answer)
            if "over" in answer:
                return

    def _reset(self, request: dict[str, Any]) -> None:
        if not (self._untouched and request["state"] == "imported"):
            self._program.load(self._harness.prepare, with_demos=request["state"] == "imported")
        self._untouched = False
        self._output.take()
        for name in request["provided"]:
            main, *helpers = map(vars, self._program.modules)
            for names in [main, *(helper for helper in helpers if name in helper)]:
                names[name] = self._harness.provided(name)
        self._function = self._program.function(request["names"])

    def _call(self, spec: str, steps: int, room: int, watch: str) -> dict[str, Any]:
        meter, function = self._meter, self._function
        arguments = self._harness.arguments(loads(spec), trace=watch == "trace")
        surroundings.seed_randomness(zlib.crc32(spec.encode()))
        meter.start(steps, limits.seconds_for(steps), measure_depth=watch == "depth")
        answer: dict[str, Any]
        try:
            answer = {"returned": encode(function(*arguments), self._harness.point, room)}
        except MemoryError as error:
            self._reserve = b""
            answer = {"over": "memory", "frames": encode_error(error, meter.files)["frames"]}
        except BaseException as error:
            answer = {"raised": encode_error(error, meter.files)}
        if meter.overrun:
            answer = {"over": meter.overrun[0], "frames": fold(meter.overrun[1])}
        answer.update(self._harness.notes(), steps=meter.steps)
        if meter.depth:
            answer["depth"] = meter.depth
        if output := self._output.take():
            answer["output"] = output
        return answer
