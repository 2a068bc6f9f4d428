"""An assignment is used only after its reference solution has earned full marks on it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.assignment.build import build, check_stated_answer, read_text, written_cases
from grader.assignment.model import Assignment, Problem
from grader.assignment.outline import Outline
from grader.errors import BadInput, GraderBroke
from grader.intake.choice import defines_a_function
from grader.intake.submission import Submission
from grader.judge import launcher_for, sit, wording
from grader.judge.problem import mark_problem
from grader.judge.runner import Runner
from grader.mazes.custom import answer_of
from grader.mazes.kind import Case, Unfit
from grader.sandbox import limits
from grader.sandbox.observation import Raised, Returned
from grader.sandbox.process import Launcher


def validated(outline: Outline, seed: int) -> Assignment:
    assignment = build(outline, seed)
    with launcher_for(assignment) as launcher:
        try:
            problems = [_checked(outline, assignment, p, launcher) for p in assignment.problems]
        except GraderBroke as error:
            if limits.BAD_LIBRARY not in str(error):
                raise
            cause = str(error).partition(limits.BAD_LIBRARY)[2]
            raise BadInput(f"{outline.library}: {limits.BAD_LIBRARY}{cause}") from error
    return replace(assignment, problems=tuple(problems))


def reference_for(
    outline: Outline, assignment: Assignment, problem: Problem
) -> tuple[Path, Submission]:
    alone = replace(assignment, problems=(problem,))
    for path in outline.references:
        if defines_a_function(text := read_text(path), alone):
            main = f"{Path(assignment.files[0]).stem}.py"
            return path, Submission("reference", file=str(path), main=main, sources={main: text})
    raise outline.problems[problem.name].place.error(
        f"no reference solution defines {problem.name}; name a Python file with `reference:`"
    )


def _checked(
    outline: Outline, assignment: Assignment, problem: Problem, launcher: Launcher
) -> Problem:
    """The problem with every answer filled in."""
    path, reference = reference_for(outline, assignment, problem)
    with sit(reference, assignment, launcher) as sitting:
        for trouble in sitting.loaded.troubles:
            assert not isinstance(trouble.outcome, Returned)
            happened = wording.what_happened(trouble.outcome, limits.TOP_LEVEL_STEPS)
            line = trouble.outcome.frames[-1].line if trouble.outcome.frames else trouble.first
            raise BadInput(f"{path}:{line}: loading the reference {happened}")
        if not sitting.function(problem):
            raise BadInput(f"{path}: the reference does not define {problem.name}")
        if not problem.kind.has_oracle:
            runner = Runner(sitting.session, problem, problem.provided)
            problem = replace(problem, cases=answered(runner, path, problem.cases))
            _check_stated_answers(outline, problem)
            if len({(repr(case.expected), case.raises) for case in problem.cases}) == 1:
                raise BadInput(
                    f"{path}:{_line_of(reference, problem)}: the reference answers every case with "
                    f"{problem.kind.describe(problem.cases[0])}, so doing nothing would pass"
                )
        for rule in mark_problem(sitting, problem).rules:
            if shown := rule.counterexample:
                line = shown.lines[-1].number if shown.lines else _line_of(reference, problem)
                raise BadInput(
                    f"{path}:{line}: the reference fails {problem.name}/{rule.name}. "
                    f"{shown.call} on the maze {'/'.join(shown.maze)}: "
                    f"expected {shown.expected_text}, got: {shown.got_text}"
                )
    return problem


def _line_of(reference: Submission, problem: Problem) -> int:
    return reference.sources[reference.main].partition(f"def {problem.name}")[0].count("\n") + 1


def answered(runner: Runner, path: Path, asked: Sequence[Case]) -> tuple[Case, ...]:
    """The cases, with the answers of the reference at `path`, which `runner` runs."""
    cases: list[Case] = []
    for case, seen, _ in runner.all(asked, "fresh"):
        outcome, call = seen.outcome, runner.kind.call(runner.problem.name, case.puzzle)
        on = f"{call} on the maze {'/'.join(runner.kind.rows(case.puzzle))}"
        if isinstance(outcome, Raised) and case.raises in outcome.bases:
            cases.append(case)
        elif not isinstance(outcome, Returned):
            line = f":{outcome.frames[-1].line}" if outcome.frames else ""
            happened = wording.what_happened(outcome, case.steps)
            raise BadInput(f"{path}{line}: the reference {happened}, for {on}")
        else:
            try:
                cases.append(replace(case, expected=answer_of(outcome.value), raises=""))
            except Unfit as error:
                raise BadInput(f"{path}: for {on}, the reference's answer {error}") from None
    return tuple(cases)


def _check_stated_answers(outline: Outline, problem: Problem) -> None:
    part = outline.problems[problem.name]
    answered = {case.puzzle: case for case in problem.cases}
    for entry, place in part.written:
        for case in written_cases(entry, part, place)[:1]:
            check_stated_answer(entry, answered[case.puzzle], problem.kind, place)
