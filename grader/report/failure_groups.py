"""What to tell about each failed rule, so that one fault is told once."""

from grader.immutable import immutable
from grader.report.summary import first_to_fix
from grader.results import ProblemResult, RuleResult, SubmissionResult, Suspect


@immutable
class Failure:
    problem: ProblemResult
    rule: RuleResult
    same_as: "Failure | None" = None  # the one that tells of this fault

    @property
    def name(self) -> str:
        return f"{self.problem.name} / {self.rule.name}"

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        return self.problem.suspects_for(self.rule)

    @property
    def has_new_words(self) -> bool:
        return not self.same_as or _words(self.rule) != _words(self.same_as.rule)

    @property
    def has_new_maze(self) -> bool:
        return not self.same_as or _call(self.rule) != _call(self.same_as.rule)


def grouped_failures(result: SubmissionResult) -> dict[tuple[str, str], Failure]:
    """By the names of problem and rule, beginning with the one to fix first."""
    first = first_to_fix(result)
    found: dict[tuple[str, str], Failure] = {}
    for problem, rule in sorted(result.failures(), key=lambda pair: pair != first):
        alone = Failure(problem, rule)
        told = (it for it in found.values() if not it.same_as and _is_one_fault(it, alone))
        found[problem.name, rule.name] = Failure(problem, rule, next(told, None))
    return found


def _is_one_fault(a: Failure, b: Failure) -> bool:
    if not (a.rule.counterexample or b.rule.counterexample):
        quoting = [said for said in b.rule.remarks if said.lines or said.output]
        if quoting and all(said in a.rule.remarks for said in b.rule.remarks):
            return True
    if a.problem.name != b.problem.name:
        return False
    return bool(
        (a.rule.diagnosis and a.rule.diagnosis == b.rule.diagnosis)
        or (a.rule.counterexample and _call(a.rule) == _call(b.rule))
        or any(suspect.verified and suspect in b.suspects for suspect in a.suspects)
    )


def _words(rule: RuleResult) -> object:
    return rule.counterexample and (rule.mistake, rule.remarks)


def _call(rule: RuleResult) -> object:
    shown = rule.counterexample
    return shown and (shown.maze, shown.call, shown.got_text, shown.fault)
