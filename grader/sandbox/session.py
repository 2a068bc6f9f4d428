"""One submission in the sandbox. A worker that is lost is replaced without the caller's help."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

from grader.errors import GraderBroke
from grader.sandbox import limits
from grader.sandbox.channel import Channel, WorkerLost
from grader.sandbox.observation import (
    Loaded,
    Observation,
    OverBudget,
    Trouble,
    read_loaded,
    read_observation,
)
from grader.sandbox.process import Launcher

# imported: as `import` leaves it. fresh: before each call, and without the file's own demo calls.
# fresh-once: the same, before the first call only.
State = Literal["imported", "fresh", "fresh-once"]
Watch = Literal["", "depth", "trace"]
_START_SECONDS = 30
_STATEMENTS = 20_000


@dataclass(frozen=True)
class Code:
    """A submission, ready to run."""

    main: str
    module: str  # the name that the main file is imported under
    sources: Mapping[str, str]
    files: Mapping[str, bytes]  # all of it, for its scratch folder
    library: Mapping[str, str]
    functions: tuple[str, ...]


class Target(NamedTuple):
    """The function to call, and the ones to replace with correct versions first."""

    names: tuple[str, ...]
    provided: tuple[str, ...] = ()


class Call(NamedTuple):
    arguments: str  # JSON, for the harness
    steps: int
    room: int  # how many items a sensible answer can hold


class Session:
    def __init__(self, launcher: Launcher, code: Code) -> None:
        self._launcher, self._code = launcher, code
        self._channel: Channel | None = None
        self._fatal: list[Trouble] = []
        self._left_out: set[tuple[str, int]] = set()
        self.protections: tuple[str, ...] = ()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the worker. A later call starts another, which remembers nothing."""
        channel, self._channel = self._channel, None
        if channel:
            channel.close()

    def load(self) -> Loaded:
        """Import the submission, leaving out each statement that takes the worker with it."""
        while len(self._fatal) <= limits.TOP_LEVEL_OVERRUNS:
            channel = self._start()
            at = self._code.main, 0
            try:
                for _ in range(_STATEMENTS):
                    reply = channel.receive(limits.TOP_LEVEL_SECONDS, _read_progress)
                    if isinstance(reply, Loaded):
                        self._channel = channel
                        self._left_out |= {
                            (trouble.file, trouble.first)
                            for trouble in reply.troubles
                            if isinstance(trouble.outcome, OverBudget)
                        }
                        return replace(reply, troubles=(*self._fatal, *reply.troubles))
                    at = reply
                raise WorkerLost(OverBudget("time", ()))
            except WorkerLost as lost:
                self._fatal.append(Trouble(*at, at[1], (), lost.outcome))
                self._left_out.add(at)
            finally:
                if channel is not self._channel:
                    channel.close()
        return Loaded(tuple(self._fatal), {})

    def run(
        self, target: Target, calls: Sequence[Call], state: State, watch: Watch = ""
    ) -> list[Observation]:
        """Observe the calls in order, up to and including the first that overruns or dies."""
        if not self._channel:
            self.load()
        if not (channel := self._channel):
            return [Observation(self._fatal[-1].outcome)]
        seen: list[Observation] = []
        channel.watchdog.bank = limits.BATCH_SECONDS
        channel.send(json.dumps({**target._asdict(), "state": state, "watch": watch, "calls": calls}))
        try:
            for call in calls:
                if state == "fresh" or not seen:
                    bank, channel.watchdog.bank = channel.watchdog.bank, float("inf")
                    channel.receive(_START_SECONDS, dict)
                    channel.watchdog.bank = bank
                read = partial(read_observation, room=call.room)
                seen.append(last := channel.receive(limits.seconds_for(call.steps), read))
                channel.watchdog.bank += min(last.steps, call.steps) * limits.BATCH_SECONDS_PER_STEP
                if isinstance(last.outcome, OverBudget):
                    if last.outcome.resource == "memory":
                        self.close()
                    break
        except WorkerLost as lost:
            self.close()
            seen.append(Observation(lost.outcome))
        return seen

    def _start(self) -> Channel:
        code = self._code
        channel = Channel(self._launcher.start(code.files), self._launcher.scratch)
        job = {
            "tag": channel.tag,
            "main": code.main,
            "module": code.module,
            "sources": code.sources,
            "library": code.library,
            "functions": code.functions,
            "left_out": sorted(self._left_out),
        }
        channel.send(json.dumps(job))
        # No student code has run yet, so whatever goes wrong here is our fault.
        try:
            reply = channel.receive(_START_SECONDS, dict)
        except WorkerLost:
            reply = {"broken": "it ended before it was ready"}
        if "broken" in reply:
            channel.close()
            raise GraderBroke(f"a worker could not start: {reply['broken']}")
        self.protections = ("process", *reply["protections"])
        return channel


def _read_progress(reply: dict[str, Any]) -> Loaded | tuple[str, int]:
    return (str(reply["at"][0]), int(reply["at"][1])) if "at" in reply else read_loaded(reply)
