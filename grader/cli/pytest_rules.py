"""Each rule of an assignment as a pytest item."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from grader.assignment.model import HAND_IN
from grader.errors import BadInput, GraderBroke
from grader.intake.submission import from_path
from grader.one_student import check_one
from grader.prepare import prepare
from grader.report.summary import headline, out_of
from grader.report.terminal import details, remark
from grader.report.text import for_log, literal
from grader.results import SubmissionResult


class Grading:
    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._path = config.invocation_params.dir / config.getoption("grade")

    @cached_property
    def result(self) -> SubmissionResult:
        """Graded at the first test, so that listing the tests runs nothing."""
        (result,) = check_one(self._path, self._assignment).submissions
        if result.status == "error":
            pytest.exit(literal(result.notes[0].text), returncode=3)
        return result

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        try:
            self._assignment = prepare(self._config.getoption("assignment"), 0).assignment
            file = from_path(self._path, self._assignment).file
        except (BadInput, GraderBroke) as error:
            pytest.exit(literal(str(error)), returncode=2 if isinstance(error, BadInput) else 3)
        self._file = self._path / file if self._path.is_dir() else self._path
        # Our ids are not paths, so pytest must not look for them on disk.
        known = HAND_IN, *self._assignment.points
        self._wanted = [arg for arg in self._config.args if "::" in arg or arg in known]
        self._config.args = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        if not isinstance(collector, pytest.Session):
            return None
        tables = {HAND_IN: self._assignment.hand_in} | {
            p.name: p.rules for p in self._assignment.problems
        }
        problems: list[pytest.Item | pytest.Collector] = []
        for name, rules in tables.items():
            problem = _Problem.from_parent(
                collector, path=self._file.resolve(), name=name, nodeid=name
            )
            problem.grading, problem.rules = self, [r for r in rules if self._is_wanted(name, r)]
            problems.append(problem)
        return pytest.CollectReport(collector.nodeid, "passed", None, problems)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if "result" in vars(self):
            version = f"{self._assignment.title}, version {self._assignment.version}"
            terminalreporter.write_line(f"Score: {out_of(self.result)} ({version})")

    def _is_wanted(self, problem: str, rule: str) -> bool:
        # An editor puts the file's path where the problem's name was.
        names = problem, f"{problem}::{rule}", f"{self._file.resolve()}::{rule}"
        return not self._wanted or any(name in self._wanted for name in names)


class _Problem(pytest.File):
    grading: Grading
    rules: list[str]

    def collect(self) -> Iterator[pytest.Item]:
        return (_Rule.from_parent(self, name=rule) for rule in self.rules)


class _Rule(pytest.Item):
    parent: _Problem

    def runtest(self) -> None:
        result = self.parent.grading.result
        if result.status == "missing":
            pytest.fail(for_log("\n".join(remark(result.notes[0]))), pytrace=False)
        problem = next(p for p in result.problems if p.name == self.parent.name)
        rule = next(rule for rule in problem.rules if rule.name == self.name)
        self.user_properties += [("score", rule.score), ("max_score", rule.max_score)]
        if rule.passed is None:
            pytest.skip(rule.remarks[0].text if rule.remarks else "The first rule must work first.")
        suspects = problem.suspects_for(rule)
        title = literal(headline(rule, suspects))
        if not rule.passed and not rule.max_score:
            pytest.xfail(for_log(f"Advice only: {title}"))
        if not rule.passed:
            pytest.fail(for_log("\n".join([title, "", *details(rule, suspects)])), pytrace=False)

    def repr_failure(self, excinfo: Any, style: Any = None) -> Any:
        return str(excinfo.value)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid
