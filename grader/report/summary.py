"""Sentences that more than one report needs."""

from collections.abc import Sequence

from grader.results import ProblemResult, Results, RuleResult, SubmissionResult, Suspect, shown

VERDICTS = {True: "passed", False: "failed", None: "not tested"}
_PROTECTIONS = {
    "memory": "using any amount of memory",
    "files": "reading and writing your files",
    "system-calls": "using the network or starting programs",
}


def out_of(part: SubmissionResult | ProblemResult | RuleResult) -> str:
    return f"{shown(part.score)} / {shown(part.max_score)}"


def first_to_fix(result: SubmissionResult) -> tuple[ProblemResult, RuleResult] | None:
    """The earliest rule that costs points, since later problems build on earlier ones."""
    open_ones = [(p, rule) for p, rule in result.failures() if p.automatic_score is None]
    return min(open_ones, key=lambda pair: not pair[1].max_score, default=None)


def headline(rule: RuleResult, suspects: Sequence[Suspect] = ()) -> str:
    if rule.mistake or (rule.remarks and not rule.counterexample and not suspects):
        return rule.mistake or rule.remarks[0].text.partition(". ")[0]
    if suspects and suspects[0].verified:
        return f'A small change to line {suspects[0].line} makes "{rule.title}" pass'
    return f'It does not pass "{rule.title}" yet'


def pointer(suspect: Suspect) -> str:
    if suspect.verified:
        return f"A small change to line {suspect.line} makes this pass."
    return f"Look at line {suspect.line}."


def changed_lines(suspect: Suspect) -> list[str]:
    """Its diff, with no heading and no context."""
    return [line for line in suspect.diff.split("\n")[2:] if line.startswith(("+", "-"))]


def event(got_text: str) -> str:
    """As a sentence."""
    return f"It {got_text.removeprefix('it ')}"


def advice(result: SubmissionResult) -> str:
    if not (first := first_to_fix(result)):
        return ""
    problem, rule = first
    return f"Fix first: {problem.name} / {rule.name}. {headline(rule, problem.suspects_for(rule))}"


def tags(result: SubmissionResult) -> list[str]:
    """What to search the class's table by."""
    facts = {
        result.status: result.status != "graded",
        "excused": result.excused,
        "late": result.student.late,
        "needs a look": result.flags,
        "commented": result.comment,
    }
    mistakes = dict.fromkeys(rule.diagnosis or rule.name for _, rule in result.failures())
    return [*(fact for fact, holds in facts.items() if holds), *mistakes]


def closing(result: SubmissionResult, results: Results) -> str:
    if not result.all_passed:
        return ""
    if result.adjust or any(p.is_by_hand or p.score != p.max_score for p in result.problems):
        checks = "Every automatic check" if results.scope == "all" else "Every public check"
        return f"{checks} passed, but the mark is also up to your instructor."
    return {
        "all": "Every check passed.",
        "public": "The public checks passed. Grading also uses hidden cases.",
        "examples": "The examples are right. Run again without --examples for the full check.",
    }[results.scope]


def unprotected(results: Results) -> str:
    """What student code was not kept from doing, on the machine that graded it."""
    ran = [result.protections for result in results.submissions if result.protections]
    lacking = [risk for name, risk in _PROTECTIONS.items() if any(name not in got for got in ran)]
    if not lacking:
        return ""
    return f"On this system, nothing stops submitted code from {', or from '.join(lacking)}."
