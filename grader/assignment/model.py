"""An assignment with its cases drawn and answered: all that grading needs, as plain data."""

import base64
import json
from dataclasses import field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from grader.assignment.exercise import Exercise
from grader.immutable import immutable
from grader.languages import host_language, language_of
from grader.languages.base import Language
from grader.languages.capabilities import Capability
from grader.results import FORMAT as RESULTS_FORMAT
from grader.results import ByHand, Practice, ProblemResult, Results, SubmissionResult, add_up
from grader.serialise import digest, from_data

FORMAT = 1
HEADER_LINES = 3
HAND_IN = "submission"  # listed as a problem, and judged on the file itself
HAND_IN_RULES = {
    "file-name": "The file has the name asked for",
    "loads": "The file loads without error",
    "header": "The file begins with three lines of comment",
    "docstrings": "Each function has a docstring",
    "no-warnings": "It compiles without warnings",
}
HAND_IN_NEEDS = {"docstrings": Capability.DOCSTRINGS, "no-warnings": Capability.WARNINGS}


@lru_cache(maxsize=1)  # several rules ask about the same file
def fingerprint(code: str) -> str:
    """The same for two files that differ only in blank lines and lines of comment."""
    lines = [line.rstrip() for line in code.split("\n")]
    return digest([line for line in lines if line and not line.lstrip().startswith(("# ", "//"))])


def header_of(code: str) -> list[str]:
    return [line.strip() for line in code.split("\n") if line.strip()][:HEADER_LINES]


@immutable
class Assignment:
    format: int
    name: str
    title: str
    version: str
    seed: int
    files: tuple[str, ...]  # the name asked for, in each language
    hand_in: dict[str, float]
    problems: tuple[Exercise, ...]
    library: dict[str, str]
    packages: tuple[str, ...] = ()
    show_hidden: bool = False
    practice: Practice | None = None
    starters: tuple[str, ...] = ()  # fingerprints, to tell an untouched starter from real work
    is_partial: bool = False  # hidden cases were taken out
    starter_headers: tuple[str, ...] = ()  # digests
    pointers: bool = True  # look for the faulty line
    slip_credit: float = 0  # the share of lost marks that is given where one edit mends all
    by_hand: dict[str, ByHand] = field(default_factory=dict)
    driver: dict[str, str] = field(default_factory=dict)  # the instructor's files, by name
    withheld: dict[str, tuple[str, ...]] = field(default_factory=dict)  # stand-ins, by problem
    standards: dict[str, str] = field(default_factory=dict)  # by language, where one is stated
    preludes: dict[str, str] = field(default_factory=dict)  # by language
    flags: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by language
    support: dict[str, str] = field(default_factory=dict)  # the library's other files, in base 64
    starter_lines: tuple[str, ...] = ()  # digests

    @property
    def functions(self) -> tuple[str, ...]:
        """All that students may have to define. For a whole program there is nothing."""
        ids = "", *(language_of(file).id for file in self.files)
        spellings = (names for p in self.problems for id in ids for names in p.callees_in(id))
        return tuple(dict.fromkeys(name for names in spellings for name in names))

    def only(self, exercise: Exercise) -> "Assignment":
        """As if this were its one problem."""
        files, driver = exercise.files or self.files, exercise.driver or self.driver
        return replace(self, problems=(exercise,), files=files, driver=driver)

    @property
    def course_files(self) -> dict[str, bytes]:
        """What goes into the build of a compiled language, beside the student's files."""
        drivers = self.driver, *(exercise.driver for exercise in self.problems)
        files = {name: base64.b64decode(data) for name, data in self.support.items()}
        return files | {name: text.encode() for it in drivers for name, text in it.items()}

    @cached_property
    def points(self) -> dict[str, float]:
        """What each problem is worth."""
        tables = {HAND_IN: self.hand_in, **{p.name: p.rules for p in self.problems}}
        automatic = {name: add_up(rules.values()) for name, rules in tables.items() if rules}
        return automatic | {name: problem.points for name, problem in self.by_hand.items()}

    @property
    def max_score(self) -> float:
        return add_up(self.points.values())

    @property
    def automatic_points(self) -> list[float]:
        """What each rule and each part mark is worth."""
        tables = self.hand_in, *(it for p in self.problems for it in (p.rules, p.credit))
        return [points for table in tables for points in table.values()]

    @cached_property
    def keeps_secrets(self) -> bool:
        return not self.show_hidden and any(c.hidden for p in self.problems for c in p.cases)

    @property
    def host_file(self) -> str:
        """The name that the students' file would have in the language of problem files."""
        return Path(self.files[0]).stem + host_language().ending

    @property
    def library_files(self) -> dict[str, str]:
        return {module + host_language().ending: text for module, text in self.library.items()}

    def standard_of(self, language: Language) -> str:
        return self.standards.get(language.id, language.default_standard)

    def driver_for(self, main: str) -> dict[str, str]:
        return language_of(main).driver_files(self.driver)

    def is_starter(self, code: str) -> bool:
        return fingerprint(code) in self.starters

    def is_from_the_starter(self, lines: list[str]) -> bool:
        code = [line.strip() for line in lines if line.strip()]
        return bool(code) and all(digest(line) in self.starter_lines for line in code)

    def public(self) -> "Assignment":
        """Without the hidden cases, the reference, and stand-ins for functions that are marked."""
        problems, withheld = [], {}
        for p in self.problems:
            cases = tuple(case for case in p.cases if not case.hidden)
            given = tuple(name for name in p.provided if name not in self.functions)
            problems.append(
                replace(p, cases=cases, reference="", reference_helpers={}, provided=given)
            )
            withheld[p.name] = tuple(name for name in p.provided if name not in given)
        is_partial = any(case.hidden for p in self.problems for case in p.cases)
        return replace(self, problems=tuple(problems), is_partial=is_partial, withheld=withheld)

    def with_parts_by_hand(
        self, result: SubmissionResult, even_if_missing: bool = False
    ) -> SubmissionResult:
        """Each still to be marked. Missing work has no parts until it is given a score."""
        problems = result.problems
        if not problems and even_if_missing and result.status == "missing":
            names = (name for name in self.points if name not in self.by_hand)
            problems = tuple(ProblemResult(name, 0, self.points[name], ()) for name in names)
        for name, it in self.by_hand.items() if problems else ():
            problems += (
                ProblemResult(name, 0, it.points, (), is_by_hand=True, awaits_marker=True),
            )
        return replace(result, problems=problems, max_score=self.max_score)

    def results(self, *submissions: SubmissionResult) -> Results:
        return Results(
            RESULTS_FORMAT,
            self.name,
            self.seed,
            submissions,
            self.title,
            self.version,
            "public" if self.is_partial else "all",
            self.points,
            self.practice,
            self.by_hand,
        )


def read_frozen(path: Path) -> Assignment:
    return from_data(Assignment, json.loads(path.read_bytes()))
