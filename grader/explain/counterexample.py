"""From a rule's failures to the one that the student is shown."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from grader.cases import Case, Fault, Run
from grader.errors import ProblemBroke, ProblemNeverEnds
from grader.explain import shrink
from grader.explain.debugger.trace import where_to_resume
from grader.explain.debugger.tracing import Shown
from grader.explain.recorder import Recorder
from grader.judge.findings import Finding
from grader.judge.loaded import LoadedSubmission
from grader.judge.runner import Runner, is_costly
from grader.mazes.edits import complexity
from grader.mazes.maze import Maze
from grader.sandbox.protocol import Watch

_FAILURES_TRIED, _TINY_BATCH = 100, 50
Explains = Callable[[Run], bool]


def _manner(finding: Finding, run: Run) -> str | None:
    """How a run went wrong: in its answer, in a check, or in what it did to the maze."""
    if finding.role == "unchanged":
        return run.seen.change.what if run.seen.change else None
    fault = run.broken.get(finding.rule) if finding.role == "check" else run.fault
    return fault.kind if fault else None


class Explainer:
    def __init__(self, work: LoadedSubmission, runner: Runner) -> None:
        self._runner, self._exercise = runner, runner.exercise
        self._oracle, self._recorder = (
            work.oracles[self._exercise.name],
            Recorder(work, self._exercise),
        )
        self._keeps_secrets = work.assignment.keeps_secrets
        self._check_has_hung = False

    def counterexample(self, finding: Finding, explains: Explains | None = None) -> Shown:
        """`explains` says whether the mistake that is named accounts for a failure."""
        if self._keeps_secrets:
            self._runner.session.restart()  # code that saw a hidden maze may have kept a copy
        if finding.role == "repeatable":
            return self._after_earlier_calls(finding)
        if finding.role == "recursive":
            shown = replace(
                self._recorder.call(finding.failures[0]),
                expected_text="calls that go deeper as the path grows",
                got_text="the right answer, with calls that go no deeper",
            )
            return shown, finding.failures[0], ()
        run, manner = self.smallest_failure(finding), partial(_manner, finding)
        if explains and not explains(run):
            run = self._smallest_explained(finding, explains) or run
        # An overrun of a large budget was confirmed when the rule was judged, and is slow to redo.
        is_fresh = False
        if not (is_costly(run) or (run.case.is_large and manner(run) == "steps")):
            again = self.traced(run)
            run, is_fresh = (again, True) if manner(again) == manner(run) else (run, False)
        if self._keeps_secrets and not is_fresh:
            run = _silenced(run)
        if finding.role == "check":
            return self._recorder.broken_check(run, finding.rule), run, ()
        record = self._recorder.change if finding.role == "unchanged" else self._recorder.call
        return record(run), run, ()

    def traced(self, run: Run, earlier: Sequence[Case] = ()) -> Run:
        """The same case again, step by step, in a process that has seen no hidden maze."""
        runner = self._runner
        if run.fault == Fault("steps") and not (self._keeps_secrets or runner.provided):
            return run  # `with_steps` traces just its beginning, which is much quicker

        def again(watch: Watch, resume_at: int | None = None) -> Run:
            if self._keeps_secrets:
                runner.session.restart()
            later = runner.after(earlier, run.case, "fresh-once", watch, resume_at)
            return later or runner.alone(run.case)

        traced = again("trace")
        if traced.seen.outcome != run.seen.outcome:  # watching may have changed it
            plain = again("")
            if plain.seen.outcome != traced.seen.outcome:
                return plain
        if step := where_to_resume(traced):
            whole = again("trace", step)
            traced = whole if whole.seen.outcome == traced.seen.outcome else traced
        if traced.seen.stood_in:
            own = runner.without_stand_ins().after(earlier, run.case)
            if own and own.seen.outcome == traced.seen.outcome:  # so they need no mention
                return traced._replace(seen=traced.seen._replace(stood_in=()))
        return traced

    def smallest_failure(self, finding: Finding, explains: Explains = lambda _: True) -> Run:
        """One that fails in the commonest way, on a public case if there is one."""
        manner = partial(_manner, finding)
        usual = Counter(map(manner, finding.failures))
        failures = sorted(
            finding.failures,
            key=lambda r: (
                r.case.hidden,
                not r.case.is_nontrivial,
                -usual[manner(r)],
                complexity(r.case.maze),
            ),
        )

        def fails(run: Run) -> bool:
            return manner(run) == manner(failures[0]) and explains(run)

        def attempt(case: Case) -> tuple[Run, bool]:
            if self._check_has_hung:
                return failures[0], False
            try:
                return (run := self._runner.alone(case)), fails(run)
            except ProblemBroke as error:  # a check that was never meant for so small a maze
                self._check_has_hung = isinstance(error, ProblemNeverEnds)
                return failures[0], False

        if not self._oracle.can_answer:
            first = failures[0]
            return first if first.never_ends else self._among_tiny_cases(first, fails)
        return self._smallest(failures, attempt)

    def _smallest(self, failures: Sequence[Run], attempt: shrink.Attempt) -> Run:
        def answer(maze: Maze) -> Case:
            self._exercise.promises.check(maze)
            case, rule = self._oracle.case(maze), failures[0].case.rule
            return replace(case, rule=rule) if rule in self._exercise.case_rules else case

        if not self._oracle.can_answer:
            return failures[0]
        return shrink.smallest(failures, self._exercise.problem.mazes, answer, attempt)

    def _among_tiny_cases(self, failure: Run, fails: Explains) -> Run:
        size, rule = complexity(failure.case.maze), failure.case.rule
        cases = [
            c for c in self._exercise.tiny_cases if c.rule == rule and complexity(c.maze) < size
        ]
        cases = [case for case in cases if case.is_nontrivial]
        for first in range(0, len(cases), _TINY_BATCH):
            runs = self._runner.run(cases[first : first + _TINY_BATCH], "fresh")
            if (found := next(filter(fails, runs), None)) or runs[-1].never_ends:
                return found or failure
        return failure

    def _smallest_explained(self, finding: Finding, explains: Explains) -> Run | None:
        ranked = sorted(finding.failures, key=lambda r: (r.case.hidden, complexity(r.case.maze)))
        first = next(filter(explains, ranked[:_FAILURES_TRIED]), None)
        return first and self.smallest_failure(replace(finding, failures=[first]), explains)

    def _after_earlier_calls(self, finding: Finding) -> Shown:
        runner, run, earlier = self._runner, finding.failures[0], finding.earlier
        record = self._recorder.call
        if len(earlier) != 1:
            cause = f"{len(earlier)} other calls" if earlier else "the calls in your own file"
            fault = f"On its own this call is right. It goes wrong after {cause}."
            run = _silenced(run) if self._keeps_secrets else run
            return replace(record(run), fault=fault), run, earlier

        def pair(first: Case, second: Case) -> tuple[Run, bool]:
            alone = runner.alone(second)
            later = None if alone.fault else runner.after([first], second)
            return later or alone, bool(later and later.fault)

        first, twice = earlier[0], earlier[0].maze == run.case.maze
        run = self._smallest([run], lambda case: pair(case if twice else first, case))
        if twice:
            first = run.case
        else:

            def before(case: Case) -> tuple[Run, bool]:
                later, fails = pair(case, run.case)
                return later._replace(case=case), fails

            first = self._smallest([run._replace(case=first)], before).case
        again, fails = pair(first, run.case)
        if fails and not is_costly(again):
            fails = bool((again := self.traced(again, [first])).fault)
        run = again if fails else _silenced(run) if self._keeps_secrets else run
        shown = replace(
            record(run, [first]),
            fault="On its own this call is right. It goes wrong after the earlier call.",
            earlier=replace(record(runner.alone(first)), recording=""),
        )
        return shown, run, [first]


def _silenced(run: Run) -> Run:
    """What came from a process that had seen hidden mazes could be used to spell them out."""
    outcome = run.seen.outcome
    speaks = hasattr(outcome, "value") or hasattr(outcome, "message") or run.seen.change
    case = replace(run.case, hidden=run.case.hidden or bool(speaks))
    return run._replace(
        case=case, seen=run.seen._replace(output="", trace="", stood_in=(), looked=())
    )
