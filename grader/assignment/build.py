"""From an outline to cases: the written ones turned every way, and the random ones drawn."""

import contextlib
import re
from dataclasses import replace
from importlib.util import decode_source
from pathlib import Path

from grader.assignment import model
from grader.assignment.draw import Order, draw
from grader.assignment.drawing import BadRow, read_puzzle
from grader.assignment.model import Assignment, fingerprint, header_of
from grader.assignment.outline import Outline, ProblemOutline
from grader.assignment.schema import CaseEntry
from grader.assignment.walkthrough import render_walkthrough
from grader.errors import BadInput
from grader.mazes.kind import Case, Kind, Unfit
from grader.records import digest
from grader.results import Practice
from grader.yamlfile import Place

_REPEATED = 8  # cases asked twice running, for code that remembers only its last call


def read_text(path: Path) -> str:
    try:
        return decode_source(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
    except (SyntaxError, UnicodeError) as error:
        raise BadInput(f"{path}: is not UTF-8 text; save it again as UTF-8") from error


def build(outline: Outline, seed: int) -> Assignment:
    """Where a kind has no oracle, its cases still lack their answers."""
    parts = list(outline.problems.values())
    written = [
        [case for entry, place in part.written for case in written_cases(entry, part, place)]
        for part in parts
    ]
    orders = [_order(part, cases, seed) for part, cases in zip(parts, written, strict=True)]
    problems = []
    for part, cases, drawn in zip(parts, written, draw(orders), strict=True):
        for (recipe, place), some in zip(part.recipes, drawn, strict=True):
            if not some and recipe.count:
                raise place.error(f"no maze made this way is fit for {part.problem.name}")
            if len(some) < recipe.count:
                raise place.error(
                    f"this asks for {recipe.count} mazes, but only {len(some)} different ones "
                    f"turned up that are fit for {part.problem.name}; lower `count`, or change "
                    "`size` or the walls"
                )
            cases += [replace(case, hidden=recipe.hidden) for case in some]
        problems.append(replace(part.problem, cases=_in_order(cases, part)))
    library = _library(outline)
    practice = None
    if outline.hints is not None:
        page = outline.walkthrough
        walkthrough = render_walkthrough(page, read_text, outline.read_from) if page else ""
        practice = Practice(tuple(outline.hints), walkthrough)
    # Without the seed, so that a student's kit and the class's marks carry the same version.
    stated = [(part.problem, [recipe for recipe, _ in part.recipes]) for part in parts]
    named = [[case for case in cases if case.name] for cases in written]
    references = list(map(read_text, outline.references))
    version = digest([outline.files, outline.hand_in, stated, named, library, references])
    return Assignment(
        model.FORMAT,
        outline.name,
        outline.title,
        version[:8],
        seed,
        outline.files,
        outline.hand_in,
        tuple(problems),
        library,
        outline.packages,
        outline.show_hidden,
        practice,
        tuple(fingerprint(read_text(starter)) for starter in outline.starters),
        starter_headers=tuple(digest(header_of(read_text(file))) for file in outline.starters),
    )


def _library(outline: Outline) -> dict[str, str]:
    """Students can import and read all of this, so leave out any solution that lies beside it."""
    if not _uses_library(outline):
        return {}
    graded = "|".join(
        re.escape(n) for part in outline.problems.values() for n in part.problem.names
    )
    return {
        file.stem: text
        for file in sorted(outline.library.glob("*.py"))
        if file.resolve() not in outline.references and file.name not in outline.files
        if (text := read_text(file))
        if file.stem in ("maze", "plane") or not re.search(rf"^def ({graded})\b", text, re.M)
    }


def _uses_library(outline: Outline) -> bool:
    modules = "|".join(re.escape(file.stem) for file in outline.library.glob("*.py"))
    imports = re.compile(rf"^(?:from|import) (?:.*, *)?({modules})\b", re.MULTILINE)
    return (
        outline.states_library
        or any(part.problem.kind.needs_library for part in outline.problems.values())
        or any(imports.search(read_text(f)) for f in (*outline.references[:1], *outline.starters))
    )


def _order(part: ProblemOutline, written: list[Case], seed: int) -> Order:
    problem = replace(part.problem, cases=tuple(written))
    return Order(problem, tuple(recipe for recipe, _ in part.recipes), f"{seed} {problem.name}")


def written_cases(entry: CaseEntry, part: ProblemOutline, place: Place) -> list[Case]:
    """The case as it was drawn, and then its rotations and reflections."""
    kind = part.problem.kind
    try:
        first = kind.case(read_puzzle(entry, kind))
    except BadRow as error:
        key, drawing = place.document.entries[(*place.keys, "maze")]
        line = (
            key.start_mark.line
            + 1
            + (drawing.end_mark.line > key.start_mark.line) * (error.row + 1)
        )
        raise BadInput(f"{place.document.path}:{line}: {error}") from None
    except Unfit as error:
        raise place.error(f"this case cannot be used: {error}") from None
    cases = [replace(first, example=entry.example)]
    for turned in first.puzzle.symmetries()[1:] if entry.turned else ():
        with contextlib.suppress(Unfit):
            cases.append(kind.case(turned))
    if kind.has_oracle:
        check_stated_answer(entry, first, kind, place)
    if first.rule not in part.problem.rules:
        if first.rule in part.dropped:
            return []
        raise place.error(
            f"this case belongs to the rule {first.rule}, which has no points. Give it some under "
            f"`rules`, or drop it and its cases with `{first.rule}: null`"
        )
    name, raises = entry.name or "a written case", first.raises or entry.raises
    return [replace(case, name=name, hidden=entry.hidden, raises=raises) for case in cases]


def check_stated_answer(entry: CaseEntry, case: Case, kind: Kind, place: Place) -> None:
    right = f"to raise {case.raises}" if case.raises else kind.describe(case)
    if entry.raises and entry.raises != case.raises:
        raise place.at("raises").error(f"this says {entry.raises}, but the answer is {right}")
    if "expected" in entry.model_fields_set and (
        case.raises or kind.compare(case, kind.stated(entry.expected))
    ):
        raise place.at("expected").error(f"this says {entry.expected}, but the answer is {right}")


def _in_order(cases: list[Case], part: ProblemOutline) -> tuple[Case, ...]:
    problem = part.problem
    # Of two equal puzzles keep the example, then the one that is to stay hidden.
    ranked = sorted(cases, key=lambda case: (case.example, case.hidden, bool(case.name)))
    distinct = list({case.puzzle: case for case in ranked}.values())
    for rule in problem.rules:
        if problem.kind.checks[rule].role == "answer" and all(c.rule != rule for c in distinct):
            raise part.place.error(f"no case tests {rule}; add one, or drop it with `{rule}: null`")
    if (speed := problem.rule_for("speed")) and not any(case.heavy for case in distinct):
        raise part.place.error(f"no field is big enough to test {speed}; add one, or drop the rule")
    examples = [case for case in cases if case.example]
    # Small cases first, and the big ones written to catch slow code, so that it is caught cheaply.
    rest = sorted(
        (case for case in distinct if not case.example),
        key=lambda case: (case.hidden, case.heavy, case.heavy and not case.name, case.puzzle.area),
    )
    if problem.rule_for("repeatable"):
        stride = max(len(rest) // 2 // _REPEATED, 1)
        for at in reversed(range(0, len(rest) // 2, stride)):
            rest.insert(at, rest[at])
    return (*examples, *rest)
