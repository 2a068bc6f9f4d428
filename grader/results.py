"""What grading found. Every report is drawn from these records and nothing else."""

import json
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from grader.errors import BadInput
from grader.immutable import immutable
from grader.serialise import from_data, to_json

FORMAT = 1
Square = tuple[int, int]


@immutable
class Line:
    """A line of the student's code that a failure passed through."""

    file: str
    number: int
    text: str
    function: str = ""
    times: int = 1


@immutable
class Counterexample:
    maze: tuple[str, ...]
    expected: Any
    got: Any
    call: str
    expected_text: str
    got_text: str
    fault: str = ""
    points: dict[str, Square] = field(default_factory=dict)
    their_path: tuple[Square, ...] = ()
    right_path: tuple[Square, ...] = ()
    mark: Square | None = None  # the first bad step, or the square that was changed
    numbers: tuple[tuple[int, int, int], ...] = ()  # x, y, and steps from the start
    script: str = ""
    lines: tuple[Line, ...] = ()
    explanation: str = ""
    output: str = ""
    earlier: "Counterexample | None" = None  # the call that must come first
    hidden: bool = False
    their_maze: tuple[str, ...] = ()  # the grid that they marked or made
    looked: tuple[Square, ...] = ()  # where a rule is about how much was looked at
    unlabelled: tuple[str, ...] = ()  # points that the picture leaves to the note
    note: str = ""  # what the call is given that its line does not show
    is_input: bool = False  # `call` is a whole program's input
    thin: bool = False  # the squares between cells are drawn as lines
    is_event: bool = False  # `got_text` is no answer, but says what the code did
    script_help: tuple[str, ...] = ()  # where `script` goes, and what to expect of it
    recording: str = ""  # the code and its steps, for the debugger: see explain/debugger/trace.py
    # What the last of `lines` was seen to do, where that is likely to be the fault itself.
    harm: Literal["", "changed", "crashed"] = ""
    fills_the_stack: bool = False
    has_crashed: bool = False


@immutable
class Remark:
    """Something to say that has no maze to go with it."""

    text: str
    lines: tuple[Line, ...] = ()
    explanation: str = ""
    output: str = ""


@immutable
class RuleResult:
    name: str
    title: str
    passed: bool | None
    score: float
    max_score: float
    cases: int = 0
    failed: int = 0
    counterexample: Counterexample | None = None
    diagnosis: str | None = None
    mistake: str = ""  # the diagnosis in words
    hint: str = ""
    remarks: tuple[Remark, ...] = ()
    is_a_likeness: bool = False  # the code only behaves much as one with that mistake does
    is_attempted: bool = True  # False where the function is not written yet


@immutable
class Suspect:
    """A line that is likely to hold a fault."""

    file: str
    line: int
    verified: bool  # an edit there was seen to mend these rules
    text: str = ""
    nudge: str = ""
    rules: tuple[str, ...] = ()
    diff: str = ""  # for the instructor alone
    missing: Literal["", "before", "after"] = ""  # the line is right, and the edit adds one there
    mistake: str = ""  # the name that the edit gave to a mistake which had none
    mends_all: bool = False  # with this edit alone, every rule of the problem passes
    after: tuple[int, ...] = ()  # the lines that had been mended when the edit was proved


@immutable
class RubricItem:
    points: float
    text: str


@immutable
class ByHand:
    """A problem that a person marks."""

    points: float
    rubric: dict[str, RubricItem] = field(default_factory=dict)

    @property
    def start(self) -> float:
        """A score counts down from full marks, or up from none where no item takes points away."""
        worth = [item.points for item in self.rubric.values()]
        return 0 if any(worth) and min(worth) >= 0 else self.points


@immutable
class Adjustment:
    points: float
    reason: str


@immutable
class LineComment:
    file: str
    line: int
    text: str
    code: str = ""


@immutable
class ProblemResult:
    name: str
    score: float
    max_score: float
    rules: tuple[RuleResult, ...]
    defined_at: Line | None = None
    automatic_score: float | None = None  # only where an override replaced it
    reason: str = ""
    beats_reference: str = ""  # how, for the instructor
    beaten_on: str = ""  # the rows of that maze, which may be hidden
    timed_out: tuple[str, ...] = ()  # the rules that the clock decided, and not the steps
    provided: tuple[str, ...] = ()  # the functions of ours that stood in for the student's
    suspects: tuple[Suspect, ...] = ()  # the likeliest first
    slip_credit: float = 0  # the part of the score that is for one edit which mends all
    is_by_hand: bool = False
    awaits_marker: bool = False  # its score of 0 is no mark
    rubric: tuple[RubricItem, ...] = ()  # the items that were ticked
    # The id of a person's entry, the digest of the work that it is for, and the mark under it.
    basis: tuple[str, ...] = ()

    def suspects_for(self, rule: RuleResult) -> tuple[Suspect, ...]:
        return tuple(suspect for suspect in self.suspects if rule.name in suspect.rules)


@immutable
class Student:
    """Who handed it in, as the platform tells it."""

    name: str = ""
    platform: str = ""
    late: bool = False
    prefix: str = ""  # how the platform names this student's files, and wants feedback named
    doubt: str = ""  # why the id may not be the platform's number for one student
    group: str = ""  # the id of the group whose work counts as theirs
    section: str = ""
    upload: str = ""  # the name of the file that `prefix` stands for
    team: str = ""  # the same for all who handed in one piece of work together

    def is_called(self, name: str) -> bool:
        """By the letters alone, since Canvas runs a name together and may turn it round."""
        ours, theirs = (
            sorted(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))
            for text in (self.name, name)
        )
        return bool(ours) and ours == theirs


@immutable
class SubmissionResult:
    id: str
    status: Literal["graded", "missing", "error"]
    score: float | None
    max_score: float
    problems: tuple[ProblemResult, ...] = ()
    student: Student = Student()
    file: str = ""
    digest: str = ""
    version: str = ""  # of the assignment that it was graded with
    notes: tuple[Remark, ...] = ()  # for the student
    flags: tuple[str, ...] = ()  # for the instructor: why this one needs a look
    protections: tuple[str, ...] = ()
    tools: str = ""  # that built or ran it, with their versions and what they checked
    comment: str = ""
    excused: bool = False
    override: tuple[str, ...] = ()  # only in older results; see migrations/marks.py
    is_searched: bool = False  # for suspects, which comes after the marks
    adjust: Adjustment | None = None
    line_comments: tuple[LineComment, ...] = ()
    disputes: tuple[str, ...] = ()  # what the markers disagree on
    entries: dict[str, Any] = field(default_factory=dict)  # the marks by hand in force, by id
    entries_read: tuple[str, ...] = ()  # the ids of all saved entries that any run has read
    handed_in: tuple[str, ...] = ()  # the paths of their files, under their folder in code/
    likeness: str = ""  # a digest of the code, without its comments and layout
    likeness_flag: str = ""  # the one of `flags` that names others with the same

    @property
    def who(self) -> str:
        return f"{self.student.name} ({self.id})" if self.student.name else self.id

    def without_override(self) -> "SubmissionResult":
        problems = tuple(
            replace(p, score=p.automatic_score, automatic_score=None, reason="", basis=())
            if p.automatic_score is not None
            else p
            for p in self.problems
            if not p.is_by_hand
        )
        plain = replace(
            self, problems=problems, comment="", excused=False, override=(), adjust=None
        )
        return replace(plain, line_comments=(), disputes=(), entries={}).with_total()

    def with_total(self) -> "SubmissionResult":
        if self.status == "error":
            return self
        parts = [*(p.score for p in self.problems), self.adjust.points if self.adjust else 0]
        return replace(self, score=max(add_up(parts), 0))

    @property
    def is_unfinished(self) -> bool:
        """A person has yet to mark a part, or to settle what markers disagree on."""
        is_waiting = any(problem.awaits_marker for problem in self.problems)
        return not self.excused and (is_waiting or bool(self.disputes))

    @property
    def points_to_come(self) -> float:
        return add_up(problem.max_score for problem in self.problems if problem.awaits_marker)

    @property
    def has_a_mark(self) -> bool:
        """One that could go into a gradebook, once it is finished."""
        is_given = any(p.basis or p.automatic_score is not None for p in self.problems)
        return self.status == "graded" or (self.status == "missing" and is_given)

    def failures(self) -> Iterator[tuple[ProblemResult, RuleResult]]:
        return ((p, rule) for p in self.problems for rule in p.rules if rule.passed is False)

    @property
    def all_passed(self) -> bool:
        """Rules worth no points are advice, and do not count."""
        rules = [rule for problem in self.problems for rule in problem.rules if rule.max_score]
        return self.status == "graded" and all(rule.passed for rule in rules)


@immutable
class Practice:
    hints: tuple[str, ...]
    walkthrough: str  # HTML, from the assignment's Markdown


@immutable
class FilledCell:
    """What runs have written for one student in a Moodle worksheet."""

    # For each grade and date that their row was seen with, the grades written since, newest last.
    since: dict[str, tuple[str, ...]] = field(default_factory=dict)


@immutable
class Results:
    format: int
    assignment: str
    seed: int
    submissions: tuple[SubmissionResult, ...]
    title: str = ""
    version: str = ""
    scope: Literal["all", "public", "examples"] = "all"
    problems: dict[str, float] = field(default_factory=dict)  # what each is worth
    practice: Practice | None = None
    by_hand: dict[str, ByHand] = field(default_factory=dict)
    folder_id: str = ""  # of a class's results folder; it outlasts a move or a renamed assignment
    filled: dict[str, FilledCell] = field(default_factory=dict)  # by the row's id; outlasts a run


@lru_cache(maxsize=1024)
def exact(mark: float | Fraction) -> Fraction:
    """The mark that was meant, so that 0.1 is a tenth and 0.285714286 is two sevenths."""
    return Fraction(str(mark)).limit_denominator(10**6)


def add_up(marks: Iterable[float]) -> float:
    return points(sum(map(exact, marks)))


@lru_cache(maxsize=1024)
def points(mark: Fraction | int) -> float:
    """A mark as it is stored: whole where it can be, and without binary noise."""
    value = round(Fraction(mark), 9)
    return int(value) if value.denominator == 1 else float(value)


@lru_cache(maxsize=1024)
def shown(score: float | Fraction | None) -> str:
    """A mark as every report shows it: to two places at most, with halves rounded up."""
    if score is None:
        return ""
    hundredths = int(exact(score) * 100 + Fraction(1, 2))
    return f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".")


def for_student(result: SubmissionResult) -> SubmissionResult:
    """The same result without hidden mazes, or anything that code printed or raised on them."""

    def public(rule: RuleResult) -> RuleResult:
        if not (rule.counterexample and rule.counterexample.hidden):
            return rule
        remark = Remark("It fails on a hidden case, which this assignment does not show.")
        return replace(rule, counterexample=None, remarks=(*rule.remarks, remark))

    problems = (
        replace(
            p,
            rules=tuple(map(public, p.rules)),
            beats_reference="",
            beaten_on="",
            suspects=tuple(replace(it, diff="") for it in p.suspects),
        )
        for p in result.problems
    )
    flags = result.flags
    for maze in filter(None, (problem.beaten_on for problem in result.problems)):
        flags = tuple(flag.replace(maze, "not shown here") for flag in flags)
    return replace(result, problems=tuple(problems), flags=flags, entries={}, entries_read=())


def as_json(results: Results, about: str = "") -> Iterator[str]:
    """One submission to a line, so that a large class is never one string."""
    head = json.loads(to_json(replace(results, submissions=())))
    del head["submissions"]
    if about:
        head = {"about": about} | head
    yield json.dumps(head)[:-1] + ', "submissions": ['
    for number, submission in enumerate(results.submissions):
        yield (",\n" if number else "\n") + to_json(submission)
    yield "\n]}\n"


def read_results(path: Path) -> Results:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise BadInput(f"{path}: was written by a newer maze-grader; upgrade to read it")
        return from_data(Results, data)
    except (OSError, ValueError, TypeError, LookupError, AttributeError) as error:
        raise BadInput(
            f"{path}: is not a results file of maze-grader ({error}). "
            "Move it away, or choose another folder with -o."
        ) from error
