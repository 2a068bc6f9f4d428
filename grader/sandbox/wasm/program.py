"""Supervising a whole program under Deno. Each case is a job of its own, so it starts afresh."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from grader.errors import GraderBroke
from grader.sandbox import limits
from grader.sandbox.channel import Channel, WorkerLost
from grader.sandbox.observation import Died, read_observation
from grader.sandbox.protocol import Call, Reply, read_request

T = TypeVar("T")
_START_SECONDS = 30


class ProgramChannel(Channel):
    """It answers as a supervisor would, and runs each case when its reply is asked for."""

    def __init__(self, connect: Callable[[], Channel]) -> None:
        self._connect, self._worker = connect, connect()
        self.tag, self.watchdog = self._worker.tag, self._worker.watchdog
        self._job: dict[str, Any] = {}
        self._cases: Iterator[Reply] | None = None

    def expect(self, replies: int) -> None:
        """They come one at a time."""

    def close(self) -> None:
        self._worker.close()

    def send(self, line: str) -> None:
        if not self._job:
            self._job = json.loads(line)
            return self._worker.send(line)
        request = read_request(json.loads(line))
        self._cases = (self._run({**request, "calls": [call]}, call) for call in request["calls"])

    def receive(self, seconds: float, read: Callable[[Any], T], steps: int = 0) -> T:
        if self._cases is None:  # it is still being compiled
            return self._worker.receive(seconds, read, steps)
        return read(next(self._cases))

    def _run(self, request: dict[str, Any], call: Call) -> Reply:
        self._worker.close()
        worker = self._worker = self._connect()
        worker.send(json.dumps({**self._job, "tag": worker.tag, "case": request}))
        try:
            worker.receive(_START_SECONDS, dict)
        except WorkerLost as lost:
            raise GraderBroke("a worker failed: the program could not be started") from lost
        try:
            # It begins with one heartbeat that no steps have earned.
            steps = call.steps + limits.STRETCH_STEPS
            return worker.receive(call.seconds, partial(_checked, room=call.room), steps)
        except WorkerLost as lost:
            if isinstance(lost.outcome, Died):
                return {"died": lost.outcome.cause, "details": lost.outcome.details, "steps": 0}
            return {"over": lost.outcome.resource, "frames": [], "steps": 0}


def _checked(reply: Any, room: int) -> Reply:
    """Student code could have written this, so it must not be able to say that we broke."""
    read_observation(reply, room)
    kept: Reply = reply
    kept.pop("broken", None)
    return kept
