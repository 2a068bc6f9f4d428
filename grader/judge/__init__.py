"""Giving marks. No student code runs in this process, and the reasons are left to `explain`."""

from grader.assignment.model import HAND_IN, HAND_IN_RULES
from grader.judge import hand_in
from grader.judge.loaded import LoadedSubmission
from grader.judge.problem import Marked, mark_problem, total
from grader.results import RuleResult, exact, points


def mark(work: LoadedSubmission) -> list[Marked]:
    rules = []
    for name, worth in work.assignment.hand_in.items():
        most = points(exact(worth))
        if hand_in.CHECKS[name](work):
            rules.append(RuleResult(name, HAND_IN_RULES[name], True, most, most, cases=1))
        else:
            rules.append(RuleResult(name, HAND_IN_RULES[name], False, 0, most, cases=1, failed=1))
    for later in work.assignment.problems[1:]:
        work.launcher.meanwhile.add(work.runner(later).write_ahead)
    problems = [mark_problem(work, exercise) for exercise in work.assignment.problems]
    return [Marked(total(HAND_IN, rules)), *problems] if rules else problems
