"""One submission, loaded in the sandbox."""

import contextlib
from collections.abc import Iterator
from dataclasses import field, replace

from grader.assignment.exercise import Exercise
from grader.assignment.model import Assignment
from grader.immutable import immutable
from grader.intake.submission import Submission
from grader.judge.oracle import Oracle, code_of
from grader.judge.requests import public_calls
from grader.judge.runner import Runner
from grader.sandbox.observation import Definition, Loaded, LoadError
from grader.sandbox.process import Launcher
from grader.sandbox.session import Session


@immutable
class LoadedSubmission:
    assignment: Assignment
    submission: Submission
    session: Session
    loaded: Loaded
    launcher: Launcher
    oracles: dict[str, Oracle] = field(default_factory=dict)  # by problem
    share: float = 1  # of each budget

    def callees(self, exercise: Exercise) -> tuple[tuple[str, ...], ...]:
        return exercise.callees_in(self.submission.language.id)

    def names(self, exercise: Exercise) -> dict[str, str]:
        """For each name in the call that the student has defined, how they spelt it."""
        spellings = (
            (names[0], name) for names in self.callees(exercise) for name in reversed(names)
        )
        return {asked: name for asked, name in spellings if name in self.loaded.defined}

    def can_run(self, exercise: Exercise) -> bool:
        if exercise.problem.call is None:
            return not self.loaded.errors
        return len(self.names(exercise)) == len(self.callees(exercise))

    def definitions(self, exercise: Exercise) -> dict[str, Definition]:
        """Those that are the student's own."""
        found = {name: self.loaded.defined[name] for name in self.names(exercise).values()}
        return {
            name: it for name, it in found.items() if it.line and it.file in self.submission.sources
        }

    def runner(self, exercise: Exercise, provided: tuple[str, ...] | None = None) -> Runner:
        provided = exercise.provided if provided is None else provided
        return Runner(self.session, exercise, provided, self.submission.language, self.share)

    @property
    def is_starter(self) -> bool:
        return self.assignment.is_starter(self.submission.sources[self.submission.main])


@contextlib.contextmanager
def load(
    submission: Submission, assignment: Assignment, launcher: Launcher
) -> Iterator[LoadedSubmission]:
    code = code_of(assignment, submission.main, submission.sources, submission.files)
    if submission.language.prebuilds and assignment.functions and assignment.version:
        launcher.prebuild(
            (assignment.version, assignment.functions),
            lambda: public_calls(assignment, submission.language, code.settings),
        )
    with Session(launcher, code) as session, contextlib.ExitStack() as stack:
        stack.callback(launcher.meanwhile.forget)
        oracles = {
            it.name: stack.enter_context(Oracle(assignment, it, launcher))
            for it in assignment.problems
        }
        loaded = session.load()
        errors = (it for it in loaded.errors if not _is_the_starters(it, submission, assignment))
        loaded = replace(loaded, errors=tuple(errors))
        yield LoadedSubmission(assignment, submission, session, loaded, launcher, oracles)


def _is_the_starters(error: LoadError, submission: Submission, assignment: Assignment) -> bool:
    """A line that the course gave out costs nothing, even if it fails without a command line."""
    lines = submission.sources.get(error.file, "").split("\n")[error.first - 1 : error.last]
    return bool(error.first) and not error.defines and assignment.is_from_the_starter(lines)
