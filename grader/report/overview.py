"""A class at a glance: the figures on its page."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass

from grader.results import Results, RuleResult

_BANDS, _MISTAKES = 10, 6


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    students: int


@dataclass(frozen=True)
class PassRate:
    problem: str
    rule: RuleResult
    passed: int
    students: int


@dataclass(frozen=True)
class CommonMistake:
    problem: str
    students: int
    rule: RuleResult  # from the student whose maze is smallest


class Overview:
    def __init__(self, results: Results) -> None:
        self._graded = [r for r in results.submissions if r.status == "graded" and not r.excused]
        self._most = sum(results.problems.values())
        self.scores = [result.score or 0 for result in self._graded]
        self.median = statistics.median(self.scores) if self.scores else None
        self.mean = statistics.fmean(self.scores) if self.scores else None
        self.full_marks = sum(result.score == result.max_score for result in self._graded)
        self.flagged = [result for result in results.submissions if result.flags]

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
        seen: dict[tuple[str, str], dict[str, RuleResult]] = defaultdict(dict)
        for result in self._graded:
            for problem, rule in result.failures():
                if rule.diagnosis and rule.counterexample:
                    seen[problem.name, rule.diagnosis].setdefault(result.id, rule)
        mistakes = [
            CommonMistake(problem, len(rules), min(rules.values(), key=_fit_for_a_lecture))
            for (problem, _), rules in seen.items()
        ]
        return sorted(mistakes, key=lambda mistake: -mistake.students)[:_MISTAKES]


def _fit_for_a_lecture(rule: RuleResult) -> tuple[bool, int]:
    assert rule.counterexample
    return rule.counterexample.hidden, len("".join(rule.counterexample.maze))
