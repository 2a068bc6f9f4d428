"""Running a counterexample again for the debugger, where the run that was judged left no trace."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.assignment.exercise import Exercise
from grader.cases import Case, Run
from grader.errors import GraderBroke
from grader.explain.debugger.trace import recording, where_to_resume
from grader.explain.instrumented import instrumented_session
from grader.judge.loaded import LoadedSubmission
from grader.judge.runner import Runner
from grader.languages.base import Traced
from grader.results import Counterexample
from grader.sandbox.observation import GARBLED, OverBudget

_STEPS_OF_AN_OVERRUN = 2000
_LARGEST_SIDE = 32

Shown = tuple[Counterexample, Run, Sequence[Case]]  # with the calls that must come first


def with_steps(
    work: LoadedSubmission, exercise: Exercise, provided: tuple[str, ...], shown: Sequence[Shown]
) -> Iterator[Counterexample]:
    """It may end the worker that `work` has, since a launcher runs one at a time."""
    submission = work.submission
    # After many earlier calls, some of which may be hidden, only the code is shown.
    wanted = [run for it, run, earlier in shown if it.recording and not earlier[1:]]
    wanted = list(filter(_can_be_traced, wanted))
    side = max((max(run.case.maze.width, run.case.maze.height) + 2 for run in wanted), default=0)
    traced = submission.language.traced(submission.sources, side) if wanted else None
    with contextlib.ExitStack() as stack:
        session = work.session
        if traced:
            session.close()
            session = instrumented_session(
                submission, traced.sources, work.assignment, work.launcher
            )
            stack.enter_context(session)
        runner = Runner(session, exercise, provided, submission.language)
        for counterexample, run, earlier in shown:
            trace = ""
            if any(run is it for it in wanted) and (traced or _overran(run)):
                with contextlib.suppress(GraderBroke, *GARBLED):
                    trace = _trace(runner, run, earlier, traced, work.assignment.keeps_secrets)
            if trace:
                run = run._replace(seen=run.seen._replace(trace=trace))
                counterexample = replace(
                    counterexample, recording=recording(run, exercise, submission)
                )
            yield counterexample


def _overran(run: Run) -> bool:
    return isinstance(run.seen.outcome, OverBudget)


def _can_be_traced(run: Run) -> bool:
    """What the clock had to stop would take as long again."""
    is_drawn = max(run.case.maze.width, run.case.maze.height) <= _LARGEST_SIDE
    return is_drawn and not run.seen.trace and not run.ran_out_of_time


def _trace(
    runner: Runner, run: Run, earlier: Sequence[Case], traced: Traced | None, keeps_secrets: bool
) -> str:
    """Empty if the hooks changed what the code does."""
    case = replace(run.case, steps=_STEPS_OF_AN_OVERRUN) if _overran(run) else run.case

    def again(resume_at: int | None) -> Run | None:
        if keeps_secrets:
            runner.session.restart()  # so that it has seen no hidden maze
        found = runner.after(earlier, case, "fresh-once", "trace", resume_at)
        if found and traced:
            trace = traced.as_trace(found.seen.trace, (case.maze.height, case.maze.width))
            return found._replace(seen=found.seen._replace(trace=trace))
        return found

    first = again(None)
    if not first or not (_overran(run) or _ending(first) == _ending(run)):
        return ""
    step = None if _overran(run) else where_to_resume(first)
    return ((step and again(step)) or first).seen.trace


def _ending(run: Run) -> object:
    return getattr(run.seen.outcome, "value", None), run.fault and run.fault.kind
