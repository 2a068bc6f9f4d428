"""A class at a glance: the figures on its page."""

import math
import re
import statistics
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from grader.immutable import immutable
from grader.report.shared_failures import SharedFailure, shared_failures
from grader.results import Results, RuleResult, SubmissionResult

_BANDS, _MISTAKES = 10, 6


@immutable
class Band:
    low: float
    high: float
    students: int


@immutable
class PassRate:
    problem: str
    rule: RuleResult
    passed: int
    students: int

    @property
    def percent(self) -> int:
        """The nearest, but 0 and 100 are kept for nobody and everybody."""
        nearest = (200 * self.passed + self.students) // (2 * self.students)
        return min(max(nearest, 1), 99) if 0 < self.passed < self.students else nearest


@immutable
class CommonMistake:
    problems: list[str]
    students: int
    rule: RuleResult  # from the student whose maze is smallest


class Overview:
    def __init__(self, results: Results) -> None:
        self._results = results
        self.students = len(results.submissions)
        self._graded = [r for r in results.submissions if r.status == "graded" and not r.excused]
        self._most = sum(results.problems.values())
        counted = [it for it in results.submissions if it.has_a_mark and not it.excused]
        self.scores = [result.score or 0 for result in counted]
        self.unfinished = sum(result.is_unfinished for result in counted)
        self.finished = len(counted) - self.unfinished
        self.left_out = Counter(
            "excused"
            if it.excused
            else "with nothing to grade"
            if it.status == "missing"
            else "on whom the grader broke"
            for it in results.submissions
            if it.excused or not it.has_a_mark
        )
        self.median = statistics.median(self.scores) if self.scores else None
        self.mean = statistics.fmean(self.scores) if self.scores else None
        self.full_marks = sum(score >= self._most for score in self.scores)
        self.flagged = [result for result in results.submissions if result.flags]
        self.decided = [result for result in results.submissions if result.entries]

    @property
    def shared_failures(self) -> list[SharedFailure]:
        return shared_failures(self._results)

    @cached_property
    def sections(self) -> dict[str, "Overview"]:
        """The same figures for each section, with "Lab 2" before "Lab 10"."""
        members: dict[str, list[SubmissionResult]] = defaultdict(list)
        for result in self._results.submissions:
            if result.student.section:
                members[result.student.section].append(result)
        names = sorted(members, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(9), name))
        return {
            name: Overview(replace(self._results, submissions=tuple(members[name])))
            for name in names
        }

    @property
    def titles(self) -> dict[str, list[str]]:
        """Of each mistake, by its id."""
        found: dict[str, set[str]] = defaultdict(set)
        for _, rule in (pair for result in self._graded for pair in result.failures()):
            if rule.diagnosis:
                found[rule.diagnosis].add(rule.mistake.replace("`", ""))
        return {id: sorted(titles) for id, titles in found.items()}

    @property
    def bands(self) -> list[Band]:
        """Each holds its lower edge, and the last holds full marks alone."""
        width = max(math.ceil(self._most / _BANDS), 1)
        short = Counter(score // width for score in self.scores if score < self._most)
        lows = range(0, math.ceil(self._most), width)
        bands = [Band(low, min(low + width, self._most), short[low // width]) for low in lows]
        return [*bands, Band(self._most, self._most, self.full_marks)]

    @property
    def pass_rates(self) -> list[PassRate]:
        rules = defaultdict(list)
        for result in self._graded:
            for problem in result.problems:
                for rule in problem.rules:
                    rules[problem.name, rule.name].append(rule)
        return [
            PassRate(problem, found[0], sum(bool(rule.passed) for rule in found), len(found))
            for (problem, _), found in rules.items()
        ]

    @property
    def common_mistakes(self) -> list[CommonMistake]:
        """A student who makes one in several problems is counted once."""
        seen: dict[str, dict[str, RuleResult]] = defaultdict(dict)
        problems: dict[str, dict[str, None]] = defaultdict(dict)
        for result in self._graded:
            for problem, rule in result.failures():
                if rule.diagnosis:
                    seen[rule.diagnosis].setdefault(result.id, rule)
                    problems[rule.diagnosis][problem.name] = None
        mistakes = [
            CommonMistake([*problems[id]], len(rules), min(rules.values(), key=_fit_for_a_lecture))
            for id, rules in seen.items()
        ]
        return sorted(mistakes, key=lambda mistake: -mistake.students)[:_MISTAKES]


def _fit_for_a_lecture(rule: RuleResult) -> tuple[bool, int]:
    shown = rule.counterexample
    return (shown.hidden, len("".join(shown.maze))) if shown else (True, sys.maxsize)
