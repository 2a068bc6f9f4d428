"""From a rule's failures to the one that the student is shown."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from grader.intake.submission import Submission
from grader.judge import wording
from grader.judge.findings import Finding
from grader.judge.runner import Runner, is_costly
from grader.judge.shrink import Oracle, smallest
from grader.mazes.kind import Case, Role, Run, plain
from grader.results import Counterexample, Line
from grader.sandbox.observation import Frame, Returned

_LINE_LENGTH, _VALUE_LENGTH = 200, 600
_FAILURES_TRIED = 100
Explains = Callable[[Run], bool]


def _manner(role: Role, run: Run) -> str | None:
    """How a run went wrong: in its answer, or in what it did to the maze."""
    if role == "unchanged":
        return run.seen.change.what if run.seen.change else None
    return run.fault.kind if run.fault else None


def quote(frames: Sequence[Frame], submission: Submission) -> tuple[Line, ...]:
    lines = []
    for frame in frames:
        source = submission.sources.get(frame.file, "").split("\n")
        if 0 < frame.line <= len(source):
            text = source[frame.line - 1].strip()[:_LINE_LENGTH]
            function = "" if frame.function == "<module>" else frame.function[:_LINE_LENGTH]
            file = submission.path_of(frame.file)
            lines.append(Line(file, frame.line, text, function, frame.times))
    return tuple(lines)


class Explainer:
    def __init__(
        self, runner: Runner, submission: Submission, function: str, keeps_secrets: bool
    ) -> None:
        self._runner, self._kind, self._submission = runner, runner.kind, submission
        self._function, self._keeps_secrets = function, keeps_secrets
        self.oracle: Oracle | None = self._kind.case if self._kind.has_oracle else None

    def counterexample(self, finding: Finding, explains: Explains | None = None) -> Counterexample:
        """`explains` says whether the mistake that is named accounts for a failure."""
        if self._keeps_secrets:
            self._runner.session.restart()  # code that saw a hidden maze may have kept a copy
        if finding.role == "repeatable":
            return self._after_earlier_calls(finding)
        if finding.role == "recursive":
            return replace(
                self.record(finding.failures[0]),
                expected_text="calls that go deeper as the path grows",
                got_text="the right path, with calls that go no deeper",
            )
        run, manner = self.smallest_failure(finding), partial(_manner, finding.role)
        if explains and not explains(run):
            run = self._smallest_explained(finding, explains) or run
        # An overrun of a large budget was confirmed when the rule was judged, and is slow to redo.
        is_fresh = False
        if not (is_costly(run) or (run.case.heavy and manner(run) == "steps")):
            again = self._runner.alone(run.case, "trace" if self._kind.replays else "")
            run, is_fresh = (again, True) if manner(again) == manner(run) else (run, False)
        if self._keeps_secrets and not is_fresh:
            run = _silenced(run)
        return self._change(run) if finding.role == "unchanged" else self.record(run)

    def _smallest_explained(self, finding: Finding, explains: Explains) -> Run | None:
        ranked = sorted(finding.failures, key=lambda r: (r.case.hidden, r.case.puzzle.size))
        first = next(filter(explains, ranked[:_FAILURES_TRIED]), None)
        return first and self.smallest_failure(replace(finding, failures=[first]), explains)

    def smallest_failure(self, finding: Finding, explains: Explains = lambda _: True) -> Run:
        """One that fails in the commonest way, on a public case if there is one."""
        manner = partial(_manner, finding.role)
        usual = Counter(map(manner, finding.failures))
        failures = sorted(
            finding.failures,
            key=lambda r: (
                r.case.hidden,
                not r.case.is_telling,
                -usual[manner(r)],
                r.case.puzzle.size,
            ),
        )

        def attempt(case: Case) -> tuple[Run, bool]:
            run = self._runner.alone(case)
            return run, manner(run) == manner(failures[0]) and explains(run)

        return smallest(failures, self.oracle, attempt)

    def record(self, run: Run, earlier: Sequence[Case] = ()) -> Counterexample:
        (case, seen, fault), kind, outcome = run, self._kind, run.seen.outcome
        if isinstance(outcome, Returned):
            value, frames = kind.value(outcome.value), tuple[Frame, ...]()
            got, got_text = plain(value), kind.show(value)
        else:
            value, frames = None, outcome.frames
            got = got_text = wording.what_happened(outcome, case.steps)
        sketch = kind.sketch(case, value)
        mark = fault.square if fault else None
        puzzles = [step.puzzle for step in (*earlier, case)]
        return Counterexample(
            maze=kind.rows(case.puzzle),
            expected=case.raises or case.expected,
            got=got,
            call=kind.call(self._function, case.puzzle),
            expected_text=f"to raise {case.raises}" if case.raises else kind.describe(case),
            got_text=got_text[:_VALUE_LENGTH] + "..." * (len(got_text) > _VALUE_LENGTH),
            fault=fault.text if fault else "",
            points=case.puzzle.points,
            their_path=tuple(sketch.their_path),
            right_path=tuple(sketch.right_path),
            mark=mark if mark in sketch.their_path else None,
            numbers=tuple((x, y, steps) for (x, y), steps in sketch.numbers.items()),
            trace=seen.trace,
            script=kind.script(self._submission.main, self._function, puzzles),
            lines=quote(frames, self._submission),
            explanation=wording.explain(outcome),
            output=seen.output,
            hidden=self._keeps_secrets and any(step.hidden for step in (*earlier, case)),
        )

    def _change(self, run: Run) -> Counterexample:
        change, shown = run.seen.change, self.record(run)
        assert change
        square = change.square if change.square and run.case.puzzle.holds(change.square) else None
        what = f"the square ({square[0]},{square[1]})" if square else change.what
        watch = "\nprint(vars(M))  # a change that you undid will not show here"
        return replace(
            shown,
            expected="the maze unchanged",
            expected_text="the maze left as it was",
            got=f"changed {what}",
            got_text=f"it changed {what}",
            fault="",
            their_path=(),
            right_path=(),
            mark=square,
            script=shown.script + watch,
            lines=quote(change.frames[-1:], self._submission),
            explanation="This is the line that changed it.",
        )

    def _after_earlier_calls(self, finding: Finding) -> Counterexample:
        runner, run, earlier = self._runner, finding.failures[0], finding.earlier
        if len(earlier) != 1:
            cause = f"{len(earlier)} other calls" if earlier else "the calls in your own file"
            fault = f"On its own this call is right. It goes wrong after {cause}."
            return replace(self.record(_silenced(run) if self._keeps_secrets else run), fault=fault)

        def pair(first: Case, second: Case) -> tuple[Run, bool]:
            alone = runner.alone(second)
            later = None if alone.fault else runner.after([first], second)
            return later or alone, bool(later and later.fault)

        first, twice = earlier[0], earlier[0].puzzle == run.case.puzzle
        run = smallest([run], self.oracle, lambda case: pair(case if twice else first, case))
        if twice:
            first = run.case
        else:

            def before(case: Case) -> tuple[Run, bool]:
                later, fails = pair(case, run.case)
                return later._replace(case=case), fails

            first = smallest([run._replace(case=first)], self.oracle, before).case
        again, fails = pair(first, run.case)
        run = again if fails else _silenced(run) if self._keeps_secrets else run
        return replace(
            self.record(run, [first]),
            fault="On its own this call is right. It goes wrong after the earlier call.",
            earlier=self.record(runner.alone(first)),
        )


def _silenced(run: Run) -> Run:
    """What came from a process that had seen hidden mazes could be used to spell them out."""
    outcome = run.seen.outcome
    speaks = isinstance(outcome, Returned) or hasattr(outcome, "message") or run.seen.change
    case = replace(run.case, hidden=run.case.hidden or bool(speaks))
    return Run(case, run.seen._replace(output=""), run.fault)
