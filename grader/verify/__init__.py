"""`grader verify`: testing the tests."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.assignment.locate import locate
from grader.assignment.spec import AssignmentSpec
from grader.classroom.pool import cores, work_through
from grader.validate import validated
from grader.verify.known import Known, Outcome, find_known, suspect, try_known
from grader.verify.search import Search, as_yaml


def verify_assignment(
    name: str, seed: int, suspects: Sequence[Path], say: Callable[[str], None]
) -> bool:
    spec = AssignmentSpec(locate(name))
    assignment = validated(spec, seed)
    count = sum(len(problem.cases) for problem in assignment.problems)
    say(f"{assignment.title}: {count} cases. The reference passes, and every stated answer agrees.")
    solutions = [suspect(path, assignment) for path in suspects] or [
        *find_known([*spec.references, *spec.right], True, assignment),
        *find_known(spec.wrong, False, assignment),
    ]
    tried = list(work_through(try_known, iter(solutions), assignment, cores()))
    search, faults = Search(spec, assignment), 0
    for known, outcome in sorted(tried, key=lambda pair: (not pair[0].is_right, pair[0].path)):
        if lines := _complaint(known, outcome, search):
            faults += 1
            say("\n" + "\n".join(lines))
        elif suspects:
            say(f"{known.path.name} is caught already: it loses {', '.join(outcome.lost)}.")
    right = [(outcome.budget_used, known.path.name) for known, outcome in tried if known.is_right]
    if right:
        used, who = max(right)
        say(f"\nThe most of a step budget that a right solution used is {used:.0%} ({who}).")
    verdict = f"{faults} did not get the verdict that they should" if faults else "all as filed"
    say(f"{len(right)} right and {len(tried) - len(right)} wrong solutions: {verdict}.")
    return not faults


def _complaint(known: Known, outcome: Outcome, search: Search) -> list[str]:
    if known.is_right:
        how = "needs over half of the budget on" if outcome.is_tight else "loses"
        lost = ", ".join(outcome.lost)
        return [f"FAIL {known.path} is filed as right, but {how} {lost}."] if lost else []
    escaped = [rule for rule in known.fails if rule not in outcome.lost]
    if outcome.lost and not escaped:
        return []
    head = f"FAIL {known.path} gets through: it passes {', '.join(escaped) or 'every rule'}."
    if not (found := search.missing_cases(known, escaped)):
        return [head, "No random maze catches it either. It may be right, or need a special case."]
    problem, cases = found
    return [
        head,
        f"To catch it, add this to the `cases:` of {problem.name}:",
        "",
        *(
            f"      {line}"
            for case in cases
            for line in as_yaml(case, problem.problem, f"catches {known.path.stem}")
        ),
    ]
