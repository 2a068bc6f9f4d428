"""Marking one problem: its findings, their diagnoses, the points, and what to show."""

import difflib
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial

from grader.assignment.model import Assignment, Problem
from grader.intake.submission import Submission
from grader.judge.counterexample import Explainer, quote
from grader.judge.findings import Finding, find
from grader.judge.hand_in import left_out
from grader.judge.runner import Runner, is_costly, is_hopeless
from grader.mazes.kind import Run
from grader.mazes.mistakes import diagnose
from grader.mazes.mistakes.evidence import Evidence, Mistake
from grader.mazes.mistakes.habits import read_habits
from grader.results import ProblemResult, Remark, RuleResult, add_up, exact, points
from grader.sandbox.observation import Frame, Loaded
from grader.sandbox.session import Session


@dataclass(frozen=True)
class Sitting:
    """One submission, loaded in the sandbox."""

    assignment: Assignment
    submission: Submission
    session: Session
    loaded: Loaded
    share: float = 1  # of each budget

    def function(self, problem: Problem) -> str | None:
        """The name under which the student wrote this problem's function."""
        if problem.kind.is_program:
            return None if self.loaded.troubles else problem.name
        return next(filter(self.loaded.defined.__contains__, problem.names), None)

    def explainer(self, runner: Runner) -> Explainer:
        function = self.function(runner.problem) or ""
        return Explainer(runner, self.submission, function, self.assignment.keeps_secrets)


@dataclass(frozen=True)
class Attempt:
    runner: Runner
    runs: list[Run]
    findings: dict[str, Finding]
    mistakes: dict[str, tuple[Mistake, Evidence]]
    scores: dict[str, Fraction]


def total(name: str, rules: list[RuleResult]) -> ProblemResult:
    score, most = add_up(r.score for r in rules), add_up(r.max_score for r in rules)
    return ProblemResult(name, score, most, tuple(rules))


def best_attempt(sitting: Sitting, problem: Problem) -> Attempt:
    """With all the provided functions, then with fewer and fewer, keeping the best."""
    attempts = [_attempt(sitting, problem, problem.provided)]
    for kept in reversed(range(len(problem.provided))):
        last = attempts[-1]
        if all(f.passed for f in last.findings.values()) or is_hopeless(last.runs):
            break
        if any(problem.provided[kept] in source for source in sitting.submission.sources.values()):
            sitting.session.restart()
            attempts.append(_attempt(sitting, problem, problem.provided[:kept]))
    return max(attempts, key=lambda attempt: sum(attempt.scores.values()))


def mark_problem(sitting: Sitting, problem: Problem) -> ProblemResult:
    checks = problem.kind.checks
    rules = [
        RuleResult(r, checks[r].title, None, 0, points(exact(p))) for r, p in problem.rules.items()
    ]
    if not sitting.function(problem):
        rules[0] = replace(rules[0], passed=False, remarks=_why_undefined(sitting, problem))
        return total(problem.name, rules)
    attempt = best_attempt(sitting, problem)
    for number, rule in enumerate(rules):
        finding = attempt.findings[rule.name]
        rule = replace(
            rule,
            passed=finding.passed,
            score=points(attempt.scores[rule.name]),
            cases=finding.cases,
            failed=len(finding.failures),
            remarks=(Remark(finding.remark),) if finding.remark else (),
        )
        mistake, evidence = attempt.mistakes.get(rule.name, (None, None))
        if finding.failures:
            explains = partial(mistake.explains, evidence) if mistake and evidence else None
            shown = sitting.explainer(attempt.runner).counterexample(finding, explains)
            rule = replace(rule, counterexample=shown)
        if mistake:
            rule = replace(rule, diagnosis=mistake.id, mistake=mistake.title, hint=mistake.hint)
        rules[number] = rule
    if not all(rule.passed for rule in rules):
        sitting.session.restart()  # whatever it did to its process must not cost the next problem
    found = sitting.loaded.defined.get(sitting.function(problem) or "")
    lines = quote([Frame(found.file, found.line)], sitting.submission) if found else ()
    return replace(total(problem.name, rules), defined_at=next(iter(lines), None))


def try_examples(sitting: Sitting, problem: Problem) -> ProblemResult:
    """Each of the handout's examples as a rule worth one point, shown whether right or wrong."""
    rules = []
    runner = Runner(sitting.session, problem, problem.provided)
    for number, case in enumerate((case for case in problem.cases if case.example), 1):
        rule = RuleResult(f"example-{number}", case.name, False, 0, 1, 1, 1)
        if not sitting.function(problem):
            rules.append(replace(rule, remarks=_why_undefined(sitting, problem)))
            continue
        run = runner.alone(case)
        right, shown = not run.fault, sitting.explainer(runner).record(run)
        rules.append(
            replace(rule, passed=right, score=int(right), failed=1 - right, counterexample=shown)
        )
    return total(problem.name, rules)


def _attempt(sitting: Sitting, problem: Problem, provided: tuple[str, ...]) -> Attempt:
    runner, submission = (
        Runner(sitting.session, problem, provided, sitting.share),
        sitting.submission,
    )
    findings, runs = find(runner)
    habits = cache(
        lambda: read_habits(submission.sources, submission.main, problem.names, provided)
    )
    ask = (lambda _: None) if all(map(is_costly, runs)) else runner.ask
    mistakes, scores = {}, {}
    credit = {mistake: exact(part) for mistake, part in problem.credit.items()}
    for rule, finding in findings.items():
        worth = exact(problem.rules[rule])
        scores[rule] = worth if finding.passed else Fraction()
        evidence = Evidence(problem.kind, finding.role, finding.failures, runs, habits, ask)
        if finding.failures and (mistake := diagnose(evidence)):
            mistakes[rule] = mistake, evidence
            scores[rule] = min(worth, credit.pop(mistake.id, Fraction()))
    if any(finding.does_nothing for finding in findings.values()):
        scores = dict.fromkeys(scores, Fraction())
    return Attempt(runner, runs, findings, mistakes, scores)


def _why_undefined(sitting: Sitting, problem: Problem) -> tuple[Remark, ...]:
    submission = sitting.submission
    troubles = [
        trouble
        for trouble in sitting.loaded.troubles
        if problem.kind.is_program or not trouble.first or set(trouble.defines) & set(problem.names)
    ]
    if troubles:
        return (left_out(troubles[0], submission),)
    written = re.findall(r"(?:def|function)\s+(\w+)", submission.sources[submission.main])[:500]
    if problem.name in written:
        hint = " It must be defined at the top level of the file, not indented under anything."
    else:
        others = [name for name in written if name not in sitting.assignment.functions]
        close = difflib.get_close_matches(problem.name, others, 1, 0.75)
        hint = f" Did you mean {close[0]} to be it? The name must match exactly." if close else ""
    return (Remark(f"{submission.file} has no function called {problem.name}.{hint}"),)
