"""Workers in the practice page, where there are no processes.

The judge and the runner share a thread, so a request is run to its end before a reply is read. The
page keeps the time. When it has to end the thread, it starts the judge again in a new one, with
what each request has given so far, and the judge then finds that worker lost.
"""

import hashlib
import io
import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from grader.errors import GraderBroke
from grader.sandbox import limits
from grader.sandbox.channel import Channel, CrashSigns
from grader.sandbox.observation import Died, OverBudget
from grader.sandbox.process import Launcher
from grader.sandbox.protocol import Cause, stops_the_batch
from grader.sandbox.watchdog import WALL_CLOCK_SLACK, Watchdog

_TAG = "reply:"
_LOAD_SECONDS = 2 * limits.TOP_LEVEL_SECONDS
TOO_DEEP = (
    "your calls go deeper than this browser allows. If they are meant to, check your work with "
    "check.pyz. If not, look for a recursion that never stops."
)
# What the page's watchdog needs to know.
TIMING = {
    "tag": _TAG,
    "slack": WALL_CLOCK_SLACK,
    "stretch": limits.STRETCH_SECONDS,
    "per_step": limits.BATCH_SECONDS_PER_STEP,
}


class Wait(NamedTuple):
    """For one reply."""

    seconds: float
    case: int = 0  # how far through the cases it is, where it counts as progress


class Outcome(NamedTuple):
    replies: str
    ending: str  # "" while the runner lives; else "time", "stack" or "exit"


class BrowserLauncher(Launcher):
    """`run` takes a request to the runner and gives an `Outcome`, both as JSON."""

    def __init__(self, run: Callable[[str], str], earlier: Mapping[str, Any]) -> None:
        super().__init__("")
        self.run, self.scratch = run, "/work"
        self.earlier = {key: Outcome(*outcome) for key, outcome in earlier.items()}
        self.cases: dict[str, int] = {}

    def warm_up(self) -> None:
        """The page has done that."""

    def find_tool(self, find: Callable[[], str]) -> str:
        return ""

    def connect(
        self, language: str, files: Mapping[str, bytes], signs: CrashSigns, is_program: bool
    ) -> Channel:
        return (_ProgramChannel if is_program else _Channel)(self, files)


class _Channel(Channel):
    def __init__(self, launcher: BrowserLauncher, files: Mapping[str, bytes]) -> None:
        self._launcher, self._files = launcher, {name: it.hex() for name, it in files.items()}
        self._listen(_TAG, launcher.scratch, io.BytesIO())
        self.watchdog = Watchdog(0, None, lambda force: None, in_thread=False)
        self._job: dict[str, Any] = {}
        self._history = hashlib.sha256()
        self._unsent: list[dict[str, Any]] = []  # answered before the runner was lost
        self._ending = ""

    def expect(self, replies: int) -> None:
        """They are all there at once."""

    def close(self) -> None:
        """There is no process to end."""

    def send(self, line: str) -> None:
        message = json.loads(line)
        if self._job:
            outcome = self._request(message)
        else:
            self._job = message
            outcome = self._load()
        self._replies, self._ending = io.BytesIO(outcome.replies.encode()), outcome.ending

    def _load(self) -> Outcome:
        waits = [Wait(_LOAD_SECONDS), Wait(limits.TOP_LEVEL_SECONDS)]
        return self._exchange({"job": self._job, "files": self._files}, waits)

    def _request(self, request: dict[str, Any]) -> Outcome:
        calls, waits, batch = request["calls"], [], limits.BATCH_SECONDS
        if request["edits"]:
            waits, batch = [Wait(limits.trial_seconds(sum(call[1] for call in calls)))], 0
        for number, call in enumerate(() if waits else calls):
            if request["state"] == "fresh" or not number:
                waits.append(Wait(_LOAD_SECONDS))
            waits.append(self._wait_for(request, call))
        return self._exchange({"request": request}, waits, batch)

    def _wait_for(self, request: dict[str, Any], call: list[Any]) -> Wait:
        cases, key = self._launcher.cases, f"{request['names']}{call[0]}"
        is_counted = request["state"] == "imported"
        return Wait(call[2], cases.setdefault(key, len(cases) + 1) if is_counted else 0)

    def _exchange(self, message: dict[str, Any], waits: list[Wait], batch: float = 0) -> Outcome:
        """The last wait is for all further replies too. `batch` is for them all, if it is not 0."""
        self._history.update(json.dumps(message).encode())
        key = self._history.hexdigest()
        self._unsent.append({**message, "key": key, "waits": waits, "batch": batch})
        if known := self._launcher.earlier.get(key):
            return known
        unsent, self._unsent = self._unsent, []
        return Outcome(*json.loads([self._launcher.run(json.dumps(it)) for it in unsent][-1]))

    def _why_lost(self, text: str) -> OverBudget | Died:
        if self._ending == "time":
            return OverBudget("time", ())
        if self._ending == "stack":  # which is the browser's limit, and not the homework's
            raise GraderBroke(TOO_DEEP)
        return Died(Cause.ENDED_ABRUPTLY)


class _ProgramChannel(_Channel):
    """Each case of a whole program has a runner in its first state."""

    def _request(self, request: dict[str, Any]) -> Outcome:
        replies = ""
        for call in request["calls"]:
            self._unsent = []
            job = {**self._job, "case": {**request, "calls": [call]}}
            waits = [Wait(_LOAD_SECONDS), self._wait_for(request, call)]
            text, self._ending = self._exchange({"job": job, "files": self._files}, waits)
            reply = json.loads(text.rpartition(_TAG)[2] or "{}")
            if not reply:
                lost = self._why_lost("")
                how = {"died": lost.cause} if isinstance(lost, Died) else {"over": lost.resource}
                reply = {**how, "frames": [], "steps": 0}
            replies += f"{_TAG}{json.dumps(reply)}\n"
            if stops_the_batch(reply):
                break
        return Outcome(replies, "")
