"""An assignment as its YAML states it, with `extends` followed and every name checked."""

import importlib.util
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.assignment import model
from grader.assignment.drawing import refuse_lost_rows
from grader.assignment.locate import locate
from grader.assignment.model import HAND_IN, HAND_IN_RULES, Problem, exact
from grader.assignment.schema import AssignmentFile, CaseEntry, ProblemEntry, Suite
from grader.content import content
from grader.errors import BadInput, GraderBroke
from grader.mazes.mistakes import mistakes_of
from grader.mazes.recipe import Recipe
from grader.results import shown
from grader.sandbox.languages import LANGUAGES
from grader.yamlfile import Document, Key, unknown


@dataclass(frozen=True)
class Place:
    """Where in which file something was stated."""

    document: Document
    keys: tuple[Key, ...] = ()

    def at(self, *keys: Key) -> "Place":
        return Place(self.document, (*self.keys, *keys))

    def error(self, cause: str) -> BadInput:
        return self.document.error(cause, *self.keys)


@dataclass
class ProblemOutline:
    problem: Problem  # without cases
    place: Place
    written: list[tuple[CaseEntry, Place]] = field(default_factory=list)
    recipes: list[tuple[Recipe, Place]] = field(default_factory=list)


class Outline:
    def __init__(self, path: Path) -> None:
        self.path, self.name, self.title = path, path.stem, ""
        self.files: tuple[str, ...] = ()
        self.packages: tuple[str, ...] = ()
        self.show_hidden = False
        self.hand_in: dict[str, float] = {}
        self.problems: dict[str, ProblemOutline] = {}
        self.library = content("reference", "library")
        self.references: list[Path] = []  # the most derived first
        self.starters: list[Path] = []
        self.right: list[Path] = []
        self.wrong: list[Path] = []
        self.handout: Path | None = None
        self.hints: list[str] | None = None  # None unless it is for practice
        self.walkthrough: Path | None = None
        self.read_from: list[Path] = []
        top = self._add_file(path, ())
        if not self.problems:
            raise top.error("there is no problem to grade; add one under `problems`")
        if not self.files:
            raise top.error("say which file students hand in, such as `file: hwk5.py`")
        styles = {outline.problem.kind.is_program for outline in self.problems.values()}
        if True in styles and len(self.problems) > 1:
            raise top.at("problems").error("a whole program must be the only problem")
        for file in self.files:
            takes_fields = all("S" in part.problem.kind.letters for part in self.problems.values())
            if not LANGUAGES[Path(file).suffix].worker(True in styles) or not (
                takes_fields or file.endswith(".py")
            ):
                raise top.at("file").error(
                    f"these problems cannot be graded in the language of {file}"
                )

    def _open(self, path: Path) -> Place:
        document = Document(path)
        refuse_lost_rows(document)
        self.read_from.append(path)
        return Place(document)

    def _add_file(self, path: Path, extending: tuple[Path, ...]) -> Place:
        top = self._open(path)
        stated = top.document.read(AssignmentFile, model.FORMAT)
        if stated.extends:
            try:
                parent = locate(stated.extends, path.parent)
            except BadInput as error:
                raise top.at("extends").error(str(error)) from None
            chain = *extending, path
            if any(parent.samefile(earlier) for earlier in chain):
                circle = " extends ".join(link.name for link in (*chain, parent))
                raise top.at("extends").error(f"`extends` goes round in a cycle: {circle}")
            self._add_file(parent, chain)
        self._add_settings(stated, top)
        for name, entry in stated.problems.items():
            self._add_problem(name, entry, top.at("problems", name))
        tables = [self.hand_in, *(outline.problem.rules for outline in self.problems.values())]
        _check_total(stated.points, [points for rules in tables for points in rules.values()], top)
        return top

    def _add_settings(self, stated: AssignmentFile, top: Place) -> None:
        path = top.document.path
        self.name = (
            stated.name or (path.stem, path.resolve().parent.name)[path.stem == "assignment"]
        )
        self.title = stated.title or self.title or self.name
        self.files = tuple(stated.file) or self.files
        for file in stated.file:
            if Path(file).suffix not in LANGUAGES or Path(file).name != file:
                endings = ", ".join(LANGUAGES)
                raise top.at("file").error(f"file should be a plain name that ends in {endings}")
        for package in stated.packages:
            if not (package.isidentifier() and importlib.util.find_spec(package)):
                raise top.at("packages").error(f"the package {package} is not installed")
        self.packages = (*self.packages, *stated.packages)
        if "show_hidden" in stated.model_fields_set:
            self.show_hidden = stated.show_hidden
        if stated.library:
            self.library = _existing(stated.library, top.at("library"))
            if not all((self.library / name).is_file() for name in ("maze.py", "plane.py")):
                raise top.at("library").error(f"{self.library} must hold maze.py and plane.py")
        if stated.reference:
            self.references.insert(0, _existing(stated.reference, top.at("reference")))
        if stated.handout:
            self.handout = _existing(stated.handout, top.at("handout"))
        self.starters = [_existing(s, top.at("starter")) for s in stated.starter] or self.starters
        self.right += [_existing(name, top.at("right")) for name in stated.right]
        self.wrong += [_existing(name, top.at("wrong")) for name in stated.wrong]
        # Not inherited, so that extending a practice assignment cannot give its solution away.
        self.hints = stated.practice.hints if stated.practice else None
        walkthrough = stated.practice and stated.practice.walkthrough
        self.walkthrough = _existing(walkthrough, top.at("practice")) if walkthrough else None

    def _add_problem(self, name: str, entry: ProblemEntry | None, place: Place) -> None:
        if name == HAND_IN:
            if entry and (extra := entry.model_fields_set - {"rules", "points"}):
                raise place.at(min(extra)).error(f"{HAND_IN} takes only rules and points")
            known = list(HAND_IN_RULES)
            self.hand_in = _merged(self.hand_in, entry.rules, "rule", known, place) if entry else {}
            _check_total(entry.points if entry else None, list(self.hand_in.values()), place)
            return
        if name not in self.problems and not (entry and entry.kind):
            complaint = unknown("problem", name, [HAND_IN, *self.problems])
            raise place.error(f"{complaint} (a new problem needs a `kind`)")
        if entry is None:
            del self.problems[name]
            return
        if entry.kind and (name not in self.problems or entry.kind != self._kind_of(name)):
            letters = tuple(entry.arguments)
            self.problems[name] = ProblemOutline(
                Problem((name,), entry.kind, letters, (), {}, {}), place
            )
        outline = self.problems[name]
        outline.problem = _amended(outline.problem, entry, place)
        if entry.suite:
            suite = self._open(_existing(entry.suite, place.at("suite")))
            outline.written, outline.recipes = [], []
            _add_cases(outline, suite.document.read(Suite, model.FORMAT), suite)
        _add_cases(outline, entry, place)

    def _kind_of(self, name: str) -> str:
        return self.problems[name].problem.kind_name


def _amended(old: Problem, entry: ProblemEntry, place: Place) -> Problem:
    checks = list(old.kind.checks)
    rules = _merged(old.rules, entry.rules, "rule", checks, place)
    if checks[0] not in rules:
        raise place.at("rules").error(f"give the rule {checks[0]} its points under `rules`")
    _check_total(entry.points, list(rules.values()), place)
    # Inherited part marks keep their share of the rule that they are part of.
    scale = rules[checks[0]] / (old.rules.get(checks[0]) or 1)
    inherited = {mistake: round(points * scale, 6) for mistake, points in old.credit.items()}
    mistakes = [mistake.id for mistake in mistakes_of(old.kind)]
    credit = _merged(inherited, entry.credit, "mistake", mistakes, place)
    for mistake, points in credit.items():
        if points > max(rules.values()):
            raise place.at("credit", mistake).error("this is more than any rule is worth")
    return replace(
        old,
        names=tuple(dict.fromkeys((*old.names, *entry.aliases))),
        provided=tuple(entry.provided) if "provided" in entry.model_fields_set else old.provided,
        rules=rules,
        credit=credit,
    )


def _merged(
    old: dict[str, float], new: dict[str, float | None], what: str, known: list[str], place: Place
) -> dict[str, float]:
    for name in new:
        if name not in known:
            raise place.at("rules" if what == "rule" else "credit", name).error(
                unknown(what, name, known)
            )
    both = {**old, **new}
    return {name: points for name in known if (points := both.get(name)) is not None}


def _add_cases(outline: ProblemOutline, source: Suite | ProblemEntry, place: Place) -> None:
    outline.written += [(case, place.at("cases", n)) for n, case in enumerate(source.cases)]
    outline.recipes += [
        (Recipe(**entry.model_dump()), place.at("random", n))
        for n, entry in enumerate(source.random)
    ]


def _check_total(stated: float | None, parts: list[float], place: Place) -> None:
    total = sum(map(exact, parts))
    if stated is not None and total != exact(stated):
        cause = f"the points do not add up: this says {shown(stated)}, the rules {shown(total)}"
        raise place.at("points").error(cause)


def _existing(name: str, place: Place) -> Path:
    path = (place.document.path.parent / name).resolve()
    if path.exists():
        return path
    if place.document.path.parent == content("testcases"):
        raise GraderBroke(f"{path}: is missing; install maze-grader again")
    raise place.error(f"{path} does not exist")
