"""The messages between the judge and a worker. docs/architecture.md describes the exchange."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple, TypedDict

# imported: as loading leaves it. fresh: before each call, and without the file's own demo calls.
# fresh-once: the same, before the first call only.
State = Literal["imported", "fresh", "fresh-once"]
Watch = Literal["", "depth", "trace", "lines"]
Frames = Sequence[Sequence[Any]]  # each is a file, a line, a function, and how often it recurs


class Cause(str, Enum):
    """Why code gave no answer, where it neither raised an error nor passed a limit."""

    KILLED = "killed"
    WROTE_TO_CHANNEL = "wrote-to-channel"
    EXITED = "exited"
    ENDED_ABRUPTLY = "ended-abruptly"
    SEGMENTATION_FAULT = "segmentation-fault"
    ARITHMETIC_ERROR = "arithmetic-error"
    BUS_ERROR = "bus-error"
    ABORTED = "aborted"
    SIGNAL = "signal"
    STACK_OVERFLOW = "stack-overflow"
    FILLED_DISK = "filled-disk"
    HUGE_ANSWER = "huge-answer"
    NO_ARGUMENTS = "no-arguments"
    NEEDS_MODULE = "needs-module"
    NOT_COMPILED = "not-compiled"
    NEWER_STANDARD = "newer-standard"
    NO_ANSWER_FILE = "no-answer-file"
    NO_MAIN = "no-main"
    UNDEFINED = "undefined"
    MISSPELT = "misspelt"
    WRONG_SIGNATURE = "wrong-signature"
    DOES_NOT_FIT = "does-not-fit"
    # What a memory checker finds.
    BAD_INDEX = "bad-index"
    OUT_OF_RANGE = "out-of-range"
    OUTSIDE_ARRAY = "outside-array"
    EMPTY_CONTAINER = "empty-container"
    USE_AFTER_FREE = "use-after-free"
    BAD_FREE = "bad-free"
    NULL_POINTER = "null-pointer"
    DIVISION_BY_ZERO = "division-by-zero"
    OVERFLOW = "overflow"
    UNCAUGHT = "uncaught"
    FAILED_ASSERTION = "failed-assertion"
    UNDEFINED_BEHAVIOUR = "undefined-behaviour"
    LEAK = "leak"


class ErrorKind(str, Enum):
    """The sorts of raised error that the judge treats alike in every language."""

    OTHER = ""
    RECURSION = "recursion"
    UNKNOWN_NAME = "unknown-name"
    MISUSED_VALUE = "misused-value"  # which is raised on the line that is at fault
    MISSING_FILE = "missing-file"


class JobFacts(TypedDict):
    """The first message to a worker."""

    tag: str  # begins every reply
    language: str
    worker: str  # the module whose class `Worker` answers
    tool: str  # the compiler's or interpreter's path
    path: str  # the user's PATH, on which a compiler may need to find its parts
    main: str
    sources: Mapping[str, str]
    driver: Mapping[str, str]  # the instructor's files, to build in
    support: Mapping[str, str]  # the course's library for this language, in base 64
    answer_file: str  # where a whole program leaves its answer, if it does not print it
    functions: Sequence[str]  # that the student must define
    left_out: Sequence[tuple[str, int]]  # top-level statements that ended an earlier worker
    settings: Mapping[str, Any]  # the language's own


class Call(NamedTuple):
    arguments: str  # JSON: the call as the language wrote it, and any input and files
    steps: int
    seconds: float
    room: int  # how many items a sensible answer can hold
    salt: int = 0  # gives other random numbers for the same arguments


class Target(TypedDict):
    """What is the same for all the calls of one problem."""

    names: Sequence[Sequence[str]]  # for each thing that the student defines, its spellings
    provided: Sequence[str]  # functions to replace with correct versions first
    provided_source: str
    watched: Mapping[str, Any]  # the arguments that hold the maze, and how to watch each
    changes: bool  # report a change to them
    looks: bool  # report the squares that were looked at
    records: bool  # report each call of a watched method
    goes_on: bool  # after a memory error, which is then only noted
    leaks: bool  # report memory that was never freed
    printed: bool  # the answer is what the call prints


class Request(Target):
    """Each later message."""

    state: State
    watch: Watch
    resume_at: int | None  # a trace also keeps every step from this one on
    calls: Sequence[Call]
    edits: Sequence[Any]  # if there are any, the calls are made once for each


class PublicCalls(TypedDict):
    """What a warm process is told once. Requests to its forks then give these calls by number."""

    settings: Mapping[str, Any]  # as in `JobFacts`
    problems: Sequence[tuple[Target, Sequence[Call]]]


def numbered(public: PublicCalls) -> list[Call]:
    return [Call._make(call) for _, calls in public["problems"] for call in calls]


class Error(TypedDict, total=False):
    type: str
    bases: list[str]
    message: str
    frames: Frames
    own: bool  # the student's code raised it itself
    kind: ErrorKind
    subject: str  # the name or file that is missing


class Reply(TypedDict, total=False):
    """Whatever a worker says. The reply to a call has one of the first four."""

    returned: Any
    raised: Error
    over: str
    died: Cause
    details: Sequence[str]  # that the words for the cause need
    frames: Frames
    steps: int
    depth: int
    change: Sequence[Any]
    looked: Sequence[tuple[int, int]]
    output: str
    trace: str
    stood_in: Sequence[tuple[str, str]]
    lines: Sequence[tuple[str, int]]
    types: Sequence[tuple[str, str, str]]
    calls: Sequence[Sequence[Any]]  # each watched method that was called, and its arguments
    finding: "Reply"  # what a memory checker found
    leak: "Reply"
    seen: Sequence["Reply"]  # for an edit, the reply to each call
    # On starting and loading.
    protections: Sequence[str]
    at: Sequence[Any]  # a file and its first and last line
    troubles: Sequence["Reply"]
    defines: Sequence[str]
    defined: Mapping[str, Any]
    words: str  # a compiler's, on failing
    warnings: str
    tools: str
    unchecked: str
    # None of these is the student's fault.
    broken: str
    bad_library: str
    unsupported: str  # a module that cannot be used where the worker runs


def read_request(message: Any, public: Sequence[Call] = ()) -> Request:
    request: Request = message
    request["calls"] = [public[it] if type(it) is int else Call(*it) for it in message["calls"]]
    return request


def stops_the_batch(reply: Reply) -> bool:
    return "over" in reply or "died" in reply or "broken" in reply


def crashed(status: int) -> Reply:
    """For a process that a signal ended, which makes its status negative."""
    known = {
        -11: Cause.SEGMENTATION_FAULT,
        -8: Cause.ARITHMETIC_ERROR,
        -7: Cause.BUS_ERROR,
        -6: Cause.ABORTED,
    }
    return {"died": known.get(status, Cause.SIGNAL), "details": [str(-status)]}


def fold(frames: Sequence[tuple[str, int, str]]) -> list[tuple[str, int, str, int]]:
    """From a stack with the innermost last: its last few distinct frames, each with its count."""
    counts: dict[tuple[str, int, str], int] = {}
    for frame in reversed(frames):
        counts[frame] = counts.get(frame, 0) + 1
    return [(*frame, times) for frame, times in counts.items()][7::-1]


def repeating(frames: Frames) -> Frames:
    """For a full stack, where the call that found no room differs from run to run."""
    return sorted(tuple(frame) for frame in frames if frame[3] > 1) or frames
