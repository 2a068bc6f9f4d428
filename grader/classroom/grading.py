"""One run of `grader grade`. Everything is checked first, and only then is anything written."""

from collections.abc import Callable, Container, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from grader.classroom import sandboxes
from grader.classroom.arrivals import Arrivals
from grader.classroom.folder import ResultsFolder
from grader.classroom.mark_entries import WHOLE_CLASS, with_the_groups
from grader.classroom.marking import marked
from grader.classroom.marks_files import read_marks
from grader.classroom.outputs import Outputs
from grader.classroom.pool import cores
from grader.classroom.rubrics import rubrics_of
from grader.classroom.run import ClassRun
from grader.classroom.similarity import with_likeness_flags
from grader.errors import BadInput
from grader.immutable import immutable
from grader.lms import identity
from grader.lms.gradebook import fill, read_sheet
from grader.prepare import changed_mazes, prepare
from grader.results import Results, SubmissionResult
from grader.serialise import digest, to_json
from grader.store.homework import homework_of
from grader.store.layout import CASES, GRADEBOOK
from grader.store.record import Record

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]


@immutable
class Options:
    paths: Sequence[Path]
    output: Path
    assignment: str | None = None
    seed: int | None = None
    jobs: int | None = None
    gradebook: Path | None = None
    column: str | None = None
    take_back: Sequence[str] = ()
    remove: Sequence[str] = ()
    regrade: bool = False
    sandbox: str = "auto"


@immutable
class Outcome:
    results: Results
    before: dict[str, SubmissionResult]
    graded: int  # how many had their code run
    notes: list[str]
    about_sheet: list[str]
    has_gradebook: bool
    was_stopped: bool


class Grading:
    def __init__(self, options: Options, say: Callable[[str], None]) -> None:
        """Reads all that the instructor can get wrong, and writes nothing."""
        self._sandbox = sandboxes.choose(options.sandbox)
        if options.column and not options.gradebook:
            raise BadInput("--column needs --gradebook")
        for path in options.paths:
            if not path.exists():
                raise BadInput(f"{path}: no such file or folder")
        self._options, self._folder = options, ResultsFolder(options.output)
        folder = self._folder
        if not options.paths and not folder.has_marks:
            raise BadInput(f"{folder.path}: holds no class yet. Give a folder or a zip to grade.")
        folder.refuse_overwriting(filter(None, (*options.paths, options.gradebook)))
        name, seed = folder.assignment_and_seed(options.assignment, options.seed)
        self._frozen = prepare(name, seed, folder.path / CASES, say)
        self._assignment, self._homework = self._frozen.assignment, homework_of(self._frozen)
        sandboxes.refuse_unfit(self._assignment, self._sandbox)
        if not options.regrade:
            folder.refuse_other_homework(self._homework)
        self._sheet = None
        if options.gradebook:
            titles = self._assignment.name, self._assignment.title
            self._sheet = read_sheet(options.gradebook, options.column, titles)
        self._arrivals = self._find_arrivals()
        # Someone who handed in nothing of their own is known only to the gradebook.
        everyone = self._arrivals.everyone
        self._enrolled = identity.enrolled(self._sheet, everyone) if self._sheet else {}
        names = {id: student.name for id, student in (self._enrolled | everyone).items()}
        self._entries = read_marks(folder.path, names, self._assignment)
        self._rubrics = rubrics_of(self._assignment, self._entries)
        self._about_sheet: list[str] = []

    def _find_arrivals(self) -> Arrivals:
        options, enrolled = self._options, self._sheet.students if self._sheet else {}
        arrivals = Arrivals(self._folder, self._assignment, enrolled)
        for path in options.paths:
            source = arrivals.find(path)
            if not options.regrade and arrivals.holds_other_homework(source):
                wanted = " or ".join(self._assignment.functions)
                raise self._folder.other_homework(f"nobody in {path} has written {wanted}")
        arrivals.check_names(options.take_back, options.remove)
        return arrivals

    def run(self, progress: Progress, say: Callable[[str], None]) -> Outcome:
        folder, jobs = self._folder, self._options.jobs or cores()
        notes = self._about_the_assignment()
        for sentence in sandboxes.shortcomings(self._assignment, self._sandbox):
            say(sentence)
        had_gradebook = (folder.path / GRADEBOOK).exists()
        with folder.writing(self._homework):
            record = self._receive()
            run = ClassRun(folder, self._frozen, record.students, self._sandbox)
            outputs = Outputs(folder.path, run, record, to_json(self._frozen), self._entries)
            ids = list(self._arrivals.on_the_list)
            with progress("Grading", len(ids)) as tick:
                automatic = run.grade(ids, jobs, tick)
            results = self._write(outputs, run, automatic)
            was_stopped = False
            if ids := run.unsearched(automatic):
                say(f"The marks are in {folder.path}. Ctrl-C from here on loses nothing.")
                try:
                    with progress("Finding faulty lines", len(ids)) as tick:
                        run.search(automatic, ids, jobs, tick)
                except KeyboardInterrupt:
                    was_stopped = True
                done = {result.id for result in automatic if not result.student.group}
                results = self._write(outputs, run, automatic, done.difference(ids))
        notes += self._arrivals.notes
        for name in (*folder.set_aside, *outputs.set_aside):
            notes.append(f"A file that you may have changed was moved to {folder.path / name}.")
        if had_gradebook and not (folder.path / GRADEBOOK).exists():
            notes.append(f"{GRADEBOOK} was out of date, so it is gone. Give --gradebook again.")
        has_sheet = self._sheet is not None
        return Outcome(
            results, folder.before, run.graded, notes, self._about_sheet, has_sheet, was_stopped
        )

    def _receive(self) -> Record:
        arrivals = self._arrivals
        arrivals.receive(self._options.take_back, self._options.remove)
        marked_ids = self._entries.keys() - {WHOLE_CLASS}
        for id in sorted(marked_ids - arrivals.on_the_list.keys()):
            if id in self._enrolled:
                arrivals.add_absent(id, self._enrolled[id])
        if unused := sorted(marked_ids - arrivals.on_the_list.keys()):
            arrivals.notes.append(f"Marked by hand, but not on the list: {', '.join(unused)}.")
        work = {
            id: [it.digest for it in history.hand_ins] for id, history in arrivals.histories.items()
        }
        id = self._folder.record.id or digest([self._homework.name, work])
        return Record(id=id, homework=self._homework, students=arrivals.histories)

    def _write(
        self,
        outputs: Outputs,
        run: ClassRun,
        automatic: list[SubmissionResult],
        done: Container[str] = (),
    ) -> Results:
        sheet, before, earlier = self._sheet, self._folder.before, self._folder.results
        confirmed = identity.confirmed(automatic, sheet, before)
        results = self._assignment.results(*(self._with_marks(it, run) for it in confirmed))
        gradebook, self._about_sheet, cells = fill(
            sheet, results, earlier.filled if earlier else {}
        )
        everyone = with_likeness_flags(identity.named(results.submissions, sheet, before))
        results = replace(results, submissions=tuple(everyone), filled=cells)
        outputs.write(results, gradebook, done)
        return results

    def _with_marks(self, result: SubmissionResult, run: ClassRun) -> SubmissionResult:
        theirs, group = self._entries.get(result.id, {}), result.student.group
        if group and group in self._entries:
            theirs = with_the_groups(theirs, self._entries[group])
        before = self._folder.before.get(result.id)
        return marked(result, theirs, before, self._assignment, self._rubrics, run.work_of)

    def _about_the_assignment(self) -> list[str]:
        earlier, assignment, saved = (
            self._folder.results,
            self._assignment,
            self._folder.path / CASES,
        )
        if not earlier:
            return []
        notes = []
        if (earlier.assignment, earlier.seed) != (assignment.name, assignment.seed):
            notes.append(
                f"NOTE: this run is for {assignment.name} with seed {assignment.seed}. Last time "
                f"it was {earlier.assignment} with seed {earlier.seed}. If you did not mean that, "
                "run again with -a and --seed."
            )
        changed = changed_mazes(saved, assignment).items()
        if counts := [f"{name} has {new} new and {gone} gone" for name, (gone, new) in changed]:
            notes.append(f"NOTE: the mazes have changed since the last run: {'; '.join(counts)}.")
        elif not saved.exists():
            notes.append(f"NOTE: {saved} is gone, so the mazes may not be those of the last run.")
        return notes
