"""The report as plain text. JUnit, CI summaries and the pytest plugin use its pieces too."""

import textwrap
from collections.abc import Iterator, Sequence

from click import style

from grader.report import pictures
from grader.report.summary import advice, closing, first_to_fix, out_of, pointer, unprotected
from grader.report.text import literal, one_line
from grader.results import Counterexample, Line, Remark, Results, RuleResult, SubmissionResult

_WIDTH = 88
_OUTPUT_LINES = 12
_MARKS = {True: ("ok  ", "green"), False: ("FAIL", "red"), None: ("--  ", "yellow")}


def report(results: Results) -> str:
    """Details first and the table last, so that the score is what stays on screen."""
    (result,) = results.submissions
    lines = [f"{one_line(result.file or result.id)}: {results.title} (version {results.version})"]
    for note in result.notes:
        lines += ["", *remark(note)]
    first = first_to_fix(result)
    for problem in result.problems:
        for rule in problem.rules:
            is_shown = rule.passed is False or results.scope == "examples"
            if is_shown:
                title = f"{_mark(rule)} {problem.name} / {rule.name}: {literal(rule.title)}"
                is_first = first == (problem, rule) and results.scope != "examples"
                lines += ["", title, *(f"     {s}".rstrip() for s in details(rule, is_first))]
    if result.status == "graded":
        lines += ["", *_table(result, results)]
    if results.scope != "examples":
        lines += _wrapped(advice(result))
    return "\n".join([*lines, *filter(None, (closing(result, results), unprotected(results)))])


def pointers(results: Results) -> str:
    """The suspect lines, which are found after the report has been printed."""
    (result,) = results.submissions
    lines = []
    for problem in result.problems:
        for suspect in problem.suspects:
            place = Line(suspect.file, suspect.line, suspect.text)
            title = f"{problem.name} / {', '.join(suspect.rules)}: {pointer(suspect)}"
            lines += ["", *_wrapped(title), *_code([place]), *_wrapped(suspect.nudge)]
    return "\n".join(lines)


def details(rule: RuleResult, with_script: bool = True) -> list[str]:
    lines = []
    if rule.mistake:
        lines += _wrapped(f"{rule.mistake}. {rule.hint}".strip() + f" [{rule.diagnosis}]")
    for said in rule.remarks:
        lines += remark(said)
    # A function that is not written yet has nothing to learn from a maze.
    if (shown := rule.counterexample) and rule.is_attempted:
        if shown.earlier:
            lines += ["", "The earlier call:", *_call(shown.earlier), "", "And then:"]
        lines += [*([""] if lines and not shown.earlier else []), *_call(shown), *_outcome(shown)]
        if with_script and shown.script:
            lines += ["To see it yourself:", *_quoted(shown.script, "    ")]
    return lines


def remark(said: Remark) -> list[str]:
    return [
        *_wrapped(said.text),
        *_code(said.lines),
        *_output(said.output),
        *_wrapped(said.explanation),
    ]


def _mark(rule: RuleResult) -> str:
    word, colour = _MARKS[rule.passed]
    return style(word, fg=colour, bold=True)


def _table(result: SubmissionResult, results: Results) -> Iterator[str]:
    for problem in result.problems:
        yield f"{problem.name:<24}{out_of(problem):>10}"
        for rule in (rule for rule in problem.rules if not rule.passed):
            points = out_of(rule) if rule.max_score else "advice"
            count = f"  {rule.failed} of {rule.cases} cases" * (rule.cases > 1)
            aside = "  not tested" if rule.passed is None else count
            yield f"  {_mark(rule)} {rule.name:<17}{points:>10}{aside}"
    name = "Examples right" if results.scope == "examples" else "Score"
    yield style(f"{name:<24}{out_of(result):>10}", bold=True)


def _call(shown: Counterexample) -> list[str]:
    return [
        *pictures.as_text(shown),
        *(_input(shown.call) if shown.is_input else _labelled("Call:", shown.call)),
        *(_quoted(shown.note, " " * 10) if shown.note else ()),
    ]


def _input(text: str) -> list[str]:
    """Not wrapped, since its spaces matter."""
    first, *rest = _quoted(text, " " * 10)
    return [f"{'Input:':<10}{first[10:]}", *rest]


def _outcome(shown: Counterexample) -> list[str]:
    return [
        *_labelled("Expected:", shown.expected_text),
        *_labelled("Got:", one_line(shown.got_text)),
        *_wrapped(shown.fault),
        *_code(shown.lines),
        *_wrapped(shown.explanation),
        *(["It printed:", *_output(shown.output)] if shown.output else []),
    ]


def _labelled(label: str, text: str) -> list[str]:
    first, *rest = [part for line in text.split("\n") for part in _wrapped(line, 10)] or [""]
    return [f"{label:<10}{first}", *(f"{'':10}{line}" for line in rest)]


def _code(lines: Sequence[Line]) -> list[str]:
    return [
        f"  {one_line(line.file)}:{line.number}:  {one_line(line.text)}"
        + f"  [{line.times} times]" * (line.times > 1)
        for line in lines
    ]


def _output(text: str) -> list[str]:
    lines = _quoted(text.rstrip(), "  | ") if text else []
    if len(lines) > _OUTPUT_LINES + 1:
        lines[_OUTPUT_LINES // 2 : -_OUTPUT_LINES // 2] = ["  [... cut ...]"]
    return lines


def _quoted(text: str, margin: str) -> list[str]:
    return [margin + line for line in literal(text).split("\n")]


def _wrapped(text: str, indent: int = 0) -> list[str]:
    return textwrap.wrap(one_line(text), _WIDTH - indent, break_on_hyphens=False)
