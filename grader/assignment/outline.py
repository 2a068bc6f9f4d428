"""An assignment as its YAML states it, with `extends` followed and every name checked."""

import importlib.util
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.assignment import model
from grader.assignment.drawing import refuse_lost_rows
from grader.assignment.locate import locate
from grader.assignment.model import HAND_IN, HAND_IN_RULES, Problem
from grader.assignment.points import check_total, part_marks, rule_points
from grader.assignment.schema import AssignmentFile, CaseEntry, ProblemEntry, Suite
from grader.content import content
from grader.errors import BadInput, GraderBroke
from grader.mazes.recipe import Recipe
from grader.sandbox.languages import LANGUAGES
from grader.yamlfile import Document, Place, unknown


@dataclass
class ProblemOutline:
    problem: Problem  # without cases
    place: Place
    written: list[tuple[CaseEntry, Place]] = field(default_factory=list)
    recipes: list[tuple[Recipe, Place]] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)  # rules that were set to null


class Outline:
    def __init__(self, path: Path) -> None:
        self.name = self.title = ""
        self.files: tuple[str, ...] = ()
        self.packages: tuple[str, ...] = ()
        self.show_hidden = False
        self.hand_in: dict[str, float] = {}
        self.problems: dict[str, ProblemOutline] = {}
        self.library = content("reference", "library")
        self.states_library = False
        self.references: list[Path] = []  # the most derived first
        self.starters: list[Path] = []
        self.right: list[Path] = []
        self.wrong: list[Path] = []
        self.handout: Path | None = None
        self.hints: list[str] | None = None  # None unless it is for practice
        self.walkthrough: Path | None = None
        self.read_from: list[Path] = []
        self._check_whole(self._add_file(path, ()))

    def _check_whole(self, top: Place) -> None:
        if not self.problems:
            raise top.error("there is no problem to grade; add one under `problems`")
        if not self.files:
            raise top.error("say which file students hand in, such as `file: hwk5.py`")
        kinds = [outline.problem.kind for outline in self.problems.values()]
        is_program = any(kind.is_program for kind in kinds)
        if is_program and len(kinds) > 1:
            raise top.at("problems").error("a whole program must be the only problem")
        for file in self.files:
            lacks_library = any(kind.needs_library for kind in kinds) and not file.endswith(".py")
            if lacks_library or not LANGUAGES[Path(file).suffix].worker(is_program):
                raise top.at("file").error(
                    f"these problems cannot be set in the language of {file}"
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
        check_total(stated.points, tables, top)
        return top

    def _add_settings(self, stated: AssignmentFile, top: Place) -> None:
        path = top.document.path
        self.name = stated.name or (
            path.resolve().parent.name if path.stem == "assignment" else path.stem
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
            self.states_library = True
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
            self.hand_in = rule_points(self.hand_in, entry, HAND_IN_RULES, place) if entry else {}
            return
        if name not in self.problems and not (entry and entry.kind):
            complaint = unknown("problem", name, [HAND_IN, *self.problems])
            raise place.error(f"{complaint} (a new problem needs a `kind`)")
        if entry is None:
            del self.problems[name]
            return
        old = self.problems.get(name)
        if entry.kind and not (old and old.problem.kind_name == entry.kind):
            blank = Problem((name,), entry.kind, (), (), {}, {})
            self.problems[name] = ProblemOutline(blank, place)
        outline = self.problems[name]
        outline.problem = _amended(outline.problem, entry, place)
        outline.dropped |= {rule for rule, points in entry.rules.items() if points is None}
        if entry.suite:
            suite = self._open(_existing(entry.suite, place.at("suite")))
            outline.written, outline.recipes = [], []
            _add_cases(outline, suite.document.read(Suite, model.FORMAT), suite)
        _add_cases(outline, entry, place)


def _amended(old: Problem, entry: ProblemEntry, place: Place) -> Problem:
    rules = rule_points(old.rules, entry, old.kind.checks, place)
    if (first := next(iter(old.kind.checks))) not in rules:
        raise place.at("rules").error(f"give the rule {first} its points under `rules`")
    return replace(
        old,
        names=tuple(dict.fromkeys((*old.names, *entry.aliases))),
        letters=tuple(entry.arguments) or old.letters,
        provided=tuple(entry.provided) if "provided" in entry.model_fields_set else old.provided,
        rules=rules,
        credit=part_marks(old, rules, entry, place),
    )


def _add_cases(outline: ProblemOutline, source: Suite | ProblemEntry, place: Place) -> None:
    outline.written += [(case, place.at("cases", n)) for n, case in enumerate(source.cases)]
    outline.recipes += [
        (Recipe(**entry.model_dump()), place.at("random", n))
        for n, entry in enumerate(source.random)
    ]


def _existing(name: str, place: Place) -> Path:
    path = (place.document.path.parent / name).resolve()
    if path.exists():
        return path
    if place.document.path.parent == content("testcases"):
        raise GraderBroke(f"{path}: is missing; install maze-grader again")
    raise place.error(f"{path} does not exist")
