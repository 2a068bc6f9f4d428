"""A problem as one assignment sets it: under a name, with points and answered cases."""

import re
from dataclasses import field, replace
from functools import cache
from pathlib import Path
from typing import Any

from grader.cases import Case, Role
from grader.content import content
from grader.immutable import immutable
from grader.languages.call import callees
from grader.mazes.maze import InvalidMaze, Maze
from grader.problem.definition import NAME, Problem, Rule
from grader.problem.loader import built_in_kinds, file_and_name, load_problem

_MOST_STEPS, _MOST_STEPS_A_SQUARE = 30_000_000, 50
_SPARE = 10  # times what the slowest right solution needs


@immutable
class Promises:
    """What holds of every case, and so may have been promised. Shrinking keeps to it."""

    least_side: int = 1
    least_area: int = 1
    is_walled: bool = False
    is_perfect: bool = False
    is_joined: bool = False  # the first two points, in four directions

    @staticmethod
    def of(mazes: list[Maze]) -> "Promises":
        mazes = [maze for maze in mazes if not maze.is_huge] or mazes
        return Promises(
            min(min(maze.width, maze.height) for maze in mazes),
            min(maze.area for maze in mazes),
            all(map(Maze.is_walled, mazes)),
            all(map(Maze.is_perfect, mazes)),
            all(map(_is_joined, mazes)),
        )

    def check(self, maze: Maze) -> None:
        if (
            min(maze.width, maze.height) < self.least_side
            or maze.area < self.least_area
            or (self.is_walled and not maze.is_walled())
            or (self.is_perfect and not maze.is_perfect())
            or (self.is_joined and not _is_joined(maze))
        ):
            raise InvalidMaze("it is unlike every case of the assignment")


@immutable
class Exercise:
    names: tuple[str, ...]  # the first is its own; the rest are accepted for its function too
    kind: str = field(metadata={"key": "kind_name"})
    arguments: tuple[str, ...] = field(default=(), metadata={"key": "letters"})
    provided: tuple[str, ...] = ()
    rules: dict[str, float] = field(default_factory=dict)
    credit: dict[str, float] = field(default_factory=dict)
    cases: tuple[Case, ...] = ()
    file: str = ""  # the problem's, unless it is built in
    reference: str = ""  # its source, which answers new mazes where the problem has no solver
    reference_helpers: dict[str, str] = field(default_factory=dict)  # its other files, by name
    reference_file: str = ""  # the name that it runs under, unless it is in the host language
    files: tuple[str, ...] = ()  # where problems differ in the file that is handed in
    driver: dict[str, str] = field(default_factory=dict)  # its own, by name
    case_rules: dict[str, str] = field(default_factory=dict)  # the title of each that is one case
    # For each area of maze, from the least, the most steps that the reference took on one.
    reference_steps: tuple[tuple[int, int], ...] = ()
    slowest: float = 1  # how many times the reference's steps the slowest right solution takes
    # How many times its budgets are multiplied for each language, where right solutions need that.
    budget_factors: dict[str, float] = field(default_factory=dict)
    promises: Promises = Promises()
    probes: tuple[Case, ...] = ()  # for recursion: a short path, then longer ones
    # To explain with, where there is no reference to answer new mazes.
    tiny_cases: tuple[Case, ...] = field(default=(), metadata={"key": "bank"})
    examples_of_mistakes: dict[str, tuple[str, ...]] = field(default_factory=dict)  # title, hint

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def path(self) -> Path:
        return _located(self.kind, self.file)[0]

    @property
    def problem(self) -> Problem:
        return load_problem(*_located(self.kind, self.file), self.arguments)

    @property
    def callees(self) -> tuple[tuple[str, ...], ...]:
        """Each thing that the student must define, by the names that it may have."""
        return _callees(self.problem, self.names, "")

    def callees_in(self, language: str) -> tuple[tuple[str, ...], ...]:
        """The same, where the problem may have another call for the language with this id."""
        return _callees(self.problem, self.names, language)

    @property
    def first_to_show(self) -> Case:
        """An example, or else a case of about five squares by five."""
        return min(self.cases, key=lambda case: (not case.example, abs(case.maze.area - 25)))

    def typical_steps(self, maze: Maze) -> int:
        """On a maze of about this size, or 0 if that is not known."""
        alike = (n for area, n in self.reference_steps if maze.area / 2 <= area <= 2 * maze.area)
        return max(alike, default=0)

    def rule(self, name: str) -> Rule:
        if name in self.case_rules:
            return Rule(self.case_rules[name])
        return self.problem.all_rules[name]

    def rule_for(self, role: Role) -> str | None:
        """The first rule with this role that the assignment uses."""
        return next((rule for rule in self.rules if self.rule(rule).role == role), None)

    def answered(self, case: Case, expected: Any, raises: str = "", steps: int = 0) -> Case:
        """The case with its answer, rule and budget. `steps` are what the reference took."""
        problem, maze = self.problem, case.maze
        facts = {"maze": maze, "expected": expected, "raises": raises}
        own = (
            n for n, r in problem.rules.items() if r.role == "answer" and r.hook and r.hook(facts)
        )
        if maze.is_huge:
            is_large = True
        elif problem.large:
            is_large = problem.large(maze)
        else:
            is_large = "efficient" in self.rules and _is_too_open(maze)
        return replace(
            case,
            rule=case.rule
            if case.rule in self.case_rules
            else next(own, next(iter(problem.rules))),
            expected=None if raises else problem.answer.store(expected),
            raises=raises,
            steps=self.budget(maze, steps),
            is_large=bool(is_large),
        )

    def budget(self, maze: Maze, steps: int) -> int:
        if self.problem.budget:
            return int(self.problem.budget(maze))
        needed = 200_000 + 300 * maze.area + _SPARE * self.slowest * (steps + maze.area)
        return min(int(needed), most_steps(maze))


def most_steps(maze: Maze) -> int:
    """No budget is larger."""
    return max(_MOST_STEPS, _MOST_STEPS_A_SQUARE * maze.area)


@cache
def _located(kind: str, file: str) -> tuple[Path, str]:
    written = kind if file else built_in_kinds()[kind]
    own_file, name = file_and_name(written)
    return content("testcases", file or own_file), name


@cache
def _callees(
    problem: Problem, names: tuple[str, ...], language: str
) -> tuple[tuple[str, ...], ...]:
    if problem.call is None:
        return ()
    known = {*problem.given, *problem.names_in_setup}
    found = callees(problem.call.replace(NAME, names[0]), known)
    if own_call := problem.own_calls.get(language):
        # It may be in that language's own notation, and use names that the language has.
        words = re.findall(r"(?<![\w.])(?:\w+(?=\()|[A-Z]\w*)", own_call.replace(NAME, names[0]))
        asked = re.findall(r"\w+", problem.call.replace(NAME, names[0]))
        found = [it for it in dict.fromkeys(words) if it in asked and it not in known] or found
    return (found[0], *names[1:]), *((name,) for name in found[1:])


def _is_too_open(maze: Maze) -> bool:
    return (not maze.points and maze.area > 100) or not maze.is_fair_to_backtracking()


def _is_joined(maze: Maze) -> bool:
    ends = list(maze.points)[:2]
    return len(ends) == 2 and bool(maze.route(ends[0], ends[1]))
