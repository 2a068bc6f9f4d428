"""Which assignment a results folder belongs to, and telling a mended one from the next one."""

from pathlib import Path

from grader.assignment.locate import BUILT_IN
from grader.content import content
from grader.immutable import immutable
from grader.prepare import Frozen


@immutable
class Homework:
    source: str  # what to give -a: a built-in name, or a file's whole path
    seed: int
    name: str
    title: str
    files: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    made_from: tuple[str, ...] = ()  # the other YAML files, such as those that it extends

    @property
    def is_there(self) -> bool:
        return self.source in BUILT_IN or Path(self.source).is_file()


def homework_of(frozen: Frozen) -> Homework:
    assignment = frozen.assignment
    own, *others = (Path(frozen.folder, name).resolve() for name in frozen.sources)
    return Homework(
        _source(own),
        assignment.seed,
        assignment.name,
        assignment.title,
        assignment.files,
        tuple(problem.name for problem in assignment.problems),
        tuple(_source(path) for path in others if path.suffix in (".yaml", ".yml")),
    )


def _source(path: Path) -> str:
    """A built-in assignment goes by its name, since its file moves with an upgrade."""
    return path.stem if path.parent == content("testcases").resolve() else str(path)


def difference(old: Homework, new: Homework) -> str:
    """Why the new one looks like another homework, or nothing if it is a version of the old."""
    other_files = ""
    if old.files and not set(old.files) & set(new.files):
        other_files = f"it asks for {' or '.join(new.files)}, not {' or '.join(old.files)}"
    other_problems = ""
    if not (set(old.problems) <= set(new.problems) or set(new.problems) <= set(old.problems)):
        other_problems = f"it sets {', '.join(new.problems)}, not {', '.join(old.problems)}"
    other_title = "" if old.title == new.title else "it has another title"
    if old.source == new.source:  # one change to the same file is a mend
        changes = [change for change in (other_files, other_problems, other_title) if change]
        return " and ".join(changes) if len(changes) > 1 else ""
    is_related = (
        old.name == new.name
        or old.source in new.made_from
        or new.source in old.made_from
        or not old.is_there  # so it may have been renamed
    )
    return other_files or other_problems or ("" if is_related else other_title)
