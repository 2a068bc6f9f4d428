"""Failures that nearly a whole class shares, which may be the assignment's fault."""

from collections import defaultdict

from grader.immutable import immutable
from grader.results import Counterexample, Results, RuleResult

_FEWEST = 3  # hand-ins with the same failure
_NEARLY_ALL = 0.8


@immutable
class SharedFailure:
    problem: str
    rule: RuleResult  # from one of those who share it
    hand_ins: int  # that attempted the problem
    failed: int
    alike: int

    @property
    def headline(self) -> str:
        count = f"{self.failed} of {self.hand_ins} hand-ins fail {self.problem} / {self.rule.name}"
        who = "all" if self.alike == self.failed else f"{self.alike} of them"
        if not self.rule.counterexample:
            return f"{count}, {who} because they could not be run."
        return f"{count}, {who} in the same way on the same maze."

    @property
    def advice(self) -> str:
        if not self.rule.counterexample:
            return "Check that the handout, the starter and any driver ask for the same thing."
        return "If they are right, mend the reference, the check or the handout, and grade again."


def shared_failures(results: Results) -> list[SharedFailure]:
    """At most one for each problem.

    A student with a fault of their own is shown another maze. So nearly all must fail the rule, but
    only over half of the class need to have been shown the same failure.
    """
    graded = [it for it in results.submissions if it.status == "graded"]
    hand_ins = {it.student.team or it.student.group or it.id: it for it in graded}
    attempts: dict[tuple[str, str], list[RuleResult]] = defaultdict(list)
    for problem in (problem for result in hand_ins.values() for problem in result.problems):
        if all(rule.is_attempted for rule in problem.rules):
            for rule in problem.rules:
                attempts[problem.name, rule.name].append(rule)
    found: dict[str, SharedFailure] = {}
    for (name, _), rules in attempts.items():
        failed = [rule for rule in rules if rule.passed is False and rule.max_score]
        alike = _largest_group(failed)
        is_shared = len(alike) >= _FEWEST and 2 * len(alike) > len(rules)
        if is_shared and len(failed) >= _NEARLY_ALL * len(rules):
            found.setdefault(
                name, SharedFailure(name, alike[0], len(rules), len(failed), len(alike))
            )
    return list(found.values())


def shared_failure_lines(results: Results) -> list[str]:
    """For the terminal. They quote students' answers, so each must be made safe to print."""
    lines = []
    for failure in shared_failures(results):
        lines.append(f"Check the assignment first: {failure.headline}")
        if shown := failure.rule.counterexample:
            lines += _case_lines(shown)
        lines.append(failure.advice)
    return lines


def _case_lines(shown: Counterexample) -> list[str]:
    facts = {
        "Maze": "/".join(shown.maze),
        "Input" if shown.is_input else "Call": shown.call,
        "Expected": shown.expected_text,
        "They got": shown.got_text,
    }
    return [f"{label}: {text[:200]}" for label, text in facts.items() if text]


def _largest_group(failed: list[RuleResult]) -> list[RuleResult]:
    groups: dict[object, list[RuleResult]] = defaultdict(list)
    for rule in failed:
        if shown := rule.counterexample:
            groups[shown.maze, repr(shown.points), shown.got_text].append(rule)
        elif not rule.cases:
            groups["not run"].append(rule)
    return max(groups.values(), key=len, default=[])
