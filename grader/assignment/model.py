"""An assignment with its cases drawn and answered: all that grading needs, as plain data."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from grader.mazes.kind import Case, Kind, Role
from grader.mazes.kinds import KINDS
from grader.records import digest, from_data
from grader.results import FORMAT as RESULTS_FORMAT
from grader.results import Practice, Results, SubmissionResult, add_up

FORMAT = 1
HEADER_LINES = 3
HAND_IN = "submission"  # listed as a problem, and judged on the file itself
HAND_IN_RULES = {
    "file-name": "The file has the name asked for",
    "loads": "The file loads without error",
    "header": "The file begins with three lines of comment",
    "docstrings": "Each function has a docstring",
}


def fingerprint(code: str) -> str:
    """The same for two files that differ only in blank lines and lines of comment."""
    lines = [line.rstrip() for line in code.split("\n")]
    return digest([line for line in lines if line and not line.lstrip().startswith(("# ", "//"))])


def header_of(code: str) -> list[str]:
    return [line.strip() for line in code.split("\n") if line.strip()][:HEADER_LINES]


@dataclass(frozen=True)
class Problem:
    names: tuple[str, ...]  # the first is its own; the rest are accepted too
    kind_name: str
    letters: tuple[str, ...]
    provided: tuple[str, ...]
    rules: dict[str, float]
    credit: dict[str, float]
    cases: tuple[Case, ...] = ()

    @property
    def name(self) -> str:
        return self.names[0]

    @cached_property
    def kind(self) -> Kind:
        return KINDS[self.kind_name](self.letters)

    def rule_for(self, role: Role) -> str | None:
        """The first rule with this role that the assignment uses."""
        checks = self.kind.checks
        return next((r for r in checks if r in self.rules and checks[r].role == role), None)


@dataclass(frozen=True)
class Assignment:
    format: int
    name: str
    title: str
    version: str
    seed: int
    files: tuple[str, ...]  # the name asked for, in each language
    hand_in: dict[str, float]
    problems: tuple[Problem, ...]
    library: dict[str, str]
    packages: tuple[str, ...] = ()
    show_hidden: bool = False
    practice: Practice | None = None
    starters: tuple[str, ...] = ()  # fingerprints, to tell an untouched starter from real work
    is_partial: bool = False  # hidden cases were taken out
    starter_headers: tuple[str, ...] = ()  # digests

    @property
    def functions(self) -> tuple[str, ...]:
        return tuple(name for p in self.problems if not p.kind.is_program for name in p.names)

    @cached_property
    def points(self) -> dict[str, float]:
        """What each problem is worth."""
        tables = {HAND_IN: self.hand_in, **{p.name: p.rules for p in self.problems}}
        return {name: add_up(rules.values()) for name, rules in tables.items() if rules}

    @property
    def max_score(self) -> float:
        return add_up(self.points.values())

    @cached_property
    def keeps_secrets(self) -> bool:
        return not self.show_hidden and any(c.hidden for p in self.problems for c in p.cases)

    def is_starter(self, code: str) -> bool:
        return fingerprint(code) in self.starters

    def public(self) -> "Assignment":
        problems = tuple(
            replace(p, cases=tuple(case for case in p.cases if not case.hidden))
            for p in self.problems
        )
        return replace(self, problems=problems, is_partial=problems != self.problems)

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
        )


def read_frozen(path: Path) -> Assignment:
    return from_data(Assignment, json.loads(path.read_bytes()))
