"""One submission in the sandbox. A worker that is lost is replaced without the caller's help."""

import json
import os
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import field, replace
from functools import partial
from typing import Any, TypeVar

from grader.errors import GraderBroke, LibraryBroke, NotInBrowser
from grader.immutable import immutable
from grader.sandbox import limits
from grader.sandbox.channel import Channel, CrashSigns, WorkerLost
from grader.sandbox.observation import (
    Died,
    Loaded,
    LoadError,
    Observation,
    OverBudget,
    Returned,
    read_loaded,
    read_observation,
)
from grader.sandbox.process import Launcher
from grader.sandbox.protocol import Call, JobFacts, State, Target, Watch

T = TypeVar("T")
_START_SECONDS, _SUPERVISOR_SECONDS = 30, 600
_STATEMENTS = 20_000
_MANY_CALLS = 20


@immutable
class Code:
    """A submission, ready to run. `JobFacts` explains the fields that it shares."""

    language: str
    worker: str
    find_tool: Callable[[], str]
    crash_signs: CrashSigns
    is_supervised: bool  # its worker runs no student code, and starts a process for each case
    main: str
    sources: Mapping[str, str]
    files: Mapping[str, bytes]  # all of it, for its scratch folder
    functions: tuple[str, ...] = ()
    driver: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    support: Mapping[str, str] = field(default_factory=dict)
    answer_file: str = ""


class Session:
    def __init__(self, launcher: Launcher, code: Code) -> None:
        self._launcher, self._code = launcher, code
        self._channel: Channel | None = None
        self._fatal: list[LoadError] = []
        self._left_out: set[tuple[str, int]] = set()
        self.protections: tuple[str, ...] = ()
        self.may_have_demos = True  # without which the imported state is a fresh one
        self._call_numbers: Mapping[Call, int] = {}  # of those that the worker holds

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_supervised(self) -> bool:
        return self._code.is_supervised

    def restart(self) -> None:
        """Make sure that the next call meets a process that remembers nothing."""
        if not self._code.is_supervised:
            self.close()

    def close(self) -> None:
        channel, self._channel = self._channel, None
        if channel:
            channel.close()

    def load(self) -> Loaded:
        """Load the submission, leaving out each statement that takes the worker with it."""
        while len(self._fatal) <= limits.TOP_LEVEL_OVERRUNS:
            channel = self._start()
            at = self._code.main, 0
            try:
                for _ in range(_STATEMENTS):
                    reply = self._receive(
                        channel, limits.TOP_LEVEL_SECONDS, _read_progress, limits.TOP_LEVEL_STEPS
                    )
                    if isinstance(reply, Loaded):
                        self._channel, self.may_have_demos = channel, reply.may_have_demos
                        self._left_out |= {
                            (trouble.file, trouble.first)
                            for trouble in reply.errors
                            if isinstance(trouble.outcome, OverBudget)
                        }
                        return replace(reply, errors=(*self._fatal, *reply.errors))
                    at = reply
                raise WorkerLost(OverBudget("time", ()))
            except WorkerLost as lost:
                self._fatal.append(LoadError(*at, at[1], (), lost.outcome))
                if at in self._left_out or not at[1]:
                    break
                self._left_out.add(at)
            finally:
                if channel is not self._channel:
                    channel.close()
        return Loaded(tuple(self._fatal), {})

    def run(
        self,
        target: Target,
        calls: Sequence[Call],
        state: State,
        watch: Watch = "",
        resume_at: int | None = None,
    ) -> list[Observation]:
        """Observe the calls in order, up to and including the first that overruns or dies."""
        return list(self.each(target, calls, state, watch, resume_at))

    def each(
        self,
        target: Target,
        calls: Sequence[Call],
        state: State,
        watch: Watch = "",
        resume_at: int | None = None,
    ) -> Generator[Observation, None, None]:
        """The same, as they come. Ask the worker for nothing else until the last has been read."""
        if not (channel := self._loaded_channel()):
            yield Observation(self._fatal[-1].outcome)
            return
        is_supervised, has_failed = self._code.is_supervised, False
        channel.watchdog.batch_seconds = float("inf") if is_supervised else limits.BATCH_SECONDS
        channel.send(self._request(target, calls, state, watch, resume_at))
        try:
            if len(calls) > _MANY_CALLS:
                channel.watchdog.allow(None)  # time that we take is not the student's
                self._launcher.meanwhile.do_all()
            for number, call in enumerate(calls):
                channel.expect(len(calls) - number)
                if (state == "fresh" or not number) and not is_supervised:
                    _wait_for_reload(channel)
                seen = self._observe(channel, call)
                has_failed |= not isinstance(seen.outcome, Returned)
                if _is_out_of_memory(seen):
                    self.restart()
                yield seen
                if isinstance(seen.outcome, OverBudget | Died):
                    break
            channel.expect(0)
        except WorkerLost as lost:
            self.close()
            has_failed = True
            yield Observation(lost.outcome)
        except BaseException:  # the replies that are still due would answer the next request
            self.close()
            raise
        if has_failed:
            self._launcher.check_disk()

    def try_edits(
        self,
        target: Target,
        edits: Sequence[object],
        calls: Sequence[Call],
        state: State,
        watch: Watch,
    ) -> list[list[Observation]]:
        """For each edit, what `run` would give, up to and including one that loses the worker."""
        if not (channel := self._loaded_channel()):
            return [[Observation(self._fatal[-1].outcome)]]

        def read(reply: dict[str, Any]) -> list[Observation]:
            pairs = zip(reply["seen"], calls, strict=False)
            first, *rest = (read_observation(it, call.room) for it, call in pairs)
            return [first, *rest]

        seen: list[list[Observation]] = []
        steps = sum(call.steps for call in calls)
        steps_with_loads = steps + limits.TOP_LEVEL_STEPS * len(calls)
        channel.watchdog.batch_seconds = float("inf")
        channel.send(self._request(target, calls, state, watch, None, edits))
        try:
            for _ in edits:
                seconds = limits.trial_seconds(steps)
                seen.append(self._receive(channel, seconds, read, steps_with_loads))
                if _is_out_of_memory(seen[-1][-1]):
                    self.close()
                    break
        except WorkerLost as lost:
            self.close()
            seen.append([Observation(lost.outcome)])
        return seen

    def _loaded_channel(self) -> Channel | None:
        if not self._channel:
            self.load()
        return self._channel

    def _observe(self, channel: Channel, call: Call) -> Observation:
        """A call may draw on its whole budget, and then keeps only what it used."""
        watchdog = channel.watchdog
        watchdog.batch_seconds += call.steps * limits.BATCH_SECONDS_PER_STEP
        read = partial(read_observation, room=call.room)
        seen = self._receive(channel, call.seconds, read, call.steps)
        watchdog.batch_seconds -= max(call.steps - seen.steps, 0) * limits.BATCH_SECONDS_PER_STEP
        return seen

    def _receive(self, channel: Channel, seconds: float, read: Callable[[Any], T], steps: int) -> T:
        if not self._code.is_supervised:
            return channel.receive(seconds, read, steps)
        try:
            reply = channel.receive(_SUPERVISOR_SECONDS, dict)
        except WorkerLost:
            reply = {"broken": "it ended without an answer"}
        if "broken" in reply:
            raise GraderBroke(f"a worker failed: {reply['broken']}")
        return read(reply)

    def _start(self) -> Channel:
        code = self._code
        tool = self._launcher.find_tool(code.find_tool)
        self._launcher.claim(self.close)
        self._launcher.preimport(code.worker)
        channel = self._launcher.connect(
            code.language, code.files, code.crash_signs, code.is_supervised
        )
        self._call_numbers = self._launcher.call_numbers
        job: JobFacts = {
            "tag": channel.tag,
            "language": code.language,
            "worker": code.worker,
            "tool": tool,
            "path": os.environ.get("PATH", "") if tool and code.is_supervised else "",
            "main": code.main,
            "sources": code.sources,
            "driver": code.driver,
            "support": code.support,
            "answer_file": code.answer_file,
            "functions": code.functions,
            "left_out": sorted(self._left_out),
            "settings": code.settings,
        }
        channel.send(json.dumps(job))
        # No student code has run yet, so whatever goes wrong here is not their fault.
        try:
            reply = channel.receive(_START_SECONDS, dict)
        except WorkerLost:
            reply = {"broken": "it ended before it was ready"}
        if "protections" not in reply:
            channel.close()
            raise _failure_to_start(reply)
        self.protections = ("process", *reply["protections"])
        return channel

    def _request(
        self,
        target: Target,
        calls: Sequence[Call],
        state: State,
        watch: Watch,
        resume_at: int | None,
        edits: Sequence[object] = (),
    ) -> str:
        """A `Request` as JSON."""
        head = {**target, "state": state, "watch": watch, "resume_at": resume_at, "edits": edits}
        return json.dumps({**head, "calls": [self._call_numbers.get(it, it) for it in calls]})


def _wait_for_reload(channel: Channel) -> None:
    """Loading the file again is not charged to the batch."""
    left, channel.watchdog.batch_seconds = channel.watchdog.batch_seconds, float("inf")
    channel.receive(_START_SECONDS, dict, 10 * limits.TOP_LEVEL_STEPS)
    channel.watchdog.batch_seconds = left


def _is_out_of_memory(seen: Observation) -> bool:
    return isinstance(seen.outcome, OverBudget) and seen.outcome.resource == "memory"


def _failure_to_start(reply: dict[str, Any]) -> GraderBroke:
    if "bad_library" in reply:
        return LibraryBroke(reply["bad_library"])
    if "unsupported" in reply:
        return NotInBrowser(reply["unsupported"])
    return GraderBroke(f"a worker could not start: {reply['broken']}")


def _read_progress(reply: dict[str, Any]) -> Loaded | tuple[str, int]:
    return (str(reply["at"][0]), int(reply["at"][1])) if "at" in reply else read_loaded(reply)
