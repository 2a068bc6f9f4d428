"""Prints the table in docs/measurements.md. Linux only. Name parts to run just those."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

from bench.languages import compiled, endless, runaway_searches, stress
from bench.lines import line_search
from bench.measure import ROOT, Row, baseline, check, grade, spread
from bench.pages import practice, seconds_to_open
from bench.wasm import wasm
from grader.validate.known import read_verdicts

_ROUNDS, _CLASS, _OWN_CLASS = 9, 48, 24
_SAMPLE = ROOT / "submissions"
_VERDICTS = read_verdicts(_SAMPLE / ".verdicts.yaml")
_RIGHT = [name for name, v in _VERDICTS.items() if not v.fails and v.status == "graded"]
# The other two are slow in themselves: one searches a list for each square, one uses queue.Queue.
_PLAIN = [name for name in _RIGHT if name not in ("append_and_pop", "long_hand")]
_MARKS_ALONE = str(ROOT / "bench" / "marks_alone.yaml")


def _class_of(size: int, names: list[str], work: Path) -> Path:
    """Copies of sample submissions, each changed so that no two are the same."""
    folder = Path(tempfile.mkdtemp(dir=work, prefix="class"))
    for number, name in enumerate(islice(cycle(names), size)):
        student = Path(shutil.copytree(_SAMPLE / name, folder / f"{name}-{number}"))
        for file in student.glob("h*.py"):
            file.write_text(f"{file.read_text()}\nSEAT = {number}\n")
    return folder


def speed(work: Path) -> Iterator[Row]:
    one_each = sorted(_class_of(len(_RIGHT), _RIGHT, work).iterdir())
    right, plain = _class_of(_CLASS, _RIGHT, work), _class_of(_CLASS, _PLAIN, work)
    mixed = _class_of(len(_VERDICTS), list(_VERDICTS), work)
    for assignment in "mazes", _MARKS_ALONE:  # draw the cases, and fill Python's caches
        check(one_each[0], assignment)
    baseline(one_each[0])
    rounds: list[dict[str, float]] = []
    for _ in range(_ROUNDS):
        each = {
            student.name.rpartition("-")[0]: {
                "baseline": (cost := baseline(student)).seconds,
                "baseline's processor": cost.processor_seconds,
                "check": check(student).seconds,
                "own": _own_seconds(student),
            }
            for student in one_each
        }
        seconds = {
            f"{what} {group}": fmean(each[name][what] for name in names)
            for what in ("baseline", "baseline's processor", "check", "own")
            for group, names in (("right", _RIGHT), ("plain", _PLAIN))
        }
        seconds["class plain"] = (cost := grade(plain, 1)).seconds / _CLASS
        seconds["class's processor"] = cost.processor_seconds / _CLASS
        seconds["class right"] = grade(right, 1).seconds / _CLASS
        seconds["two workers"] = grade(right, 2).seconds / _CLASS
        seconds["class mixed"] = grade(mixed, 1, _MARKS_ALONE).seconds / len(_VERDICTS)
        rounds.append(seconds)

    def ratio(top: str, bottom: str) -> str:
        return spread([it[top] / it[bottom] for it in rounds], [it[bottom] for it in rounds])

    base = median(seconds["baseline right"] for seconds in rounds)
    yield "The baseline, for one right submission", "", f"{base:.2f} s"
    yield "In a class: plain right work", "10× the baseline", ratio("baseline plain", "class plain")
    by_processor = ratio("baseline's processor plain", "class's processor")
    yield "… by processor time, on either core", "", by_processor
    share = median(seconds["own plain"] / seconds["class plain"] for seconds in rounds)
    yield "… of which the student's own code", "", f"{share:.0%}"
    yield "`grader check`: the same", "3.5× the baseline", ratio("baseline plain", "check plain")
    yield "In a class: all right work", "", ratio("baseline right", "class right")
    yield "`grader check`: the same", "", ratio("baseline right", "check right")
    yield "The mixed class's marks", "4× the baseline", ratio("baseline right", "class mixed")
    yield "Two workers against one", "1.7×", ratio("class right", "two workers")


def own_problems(work: Path) -> Iterator[Row]:
    yardstick = next(_class_of(1, _PLAIN, work).iterdir())
    for name, what in ("keys", "An instructor's own problem"), ("grid-path", "One up to 100×100"):
        example = ROOT / "testcases" / "examples" / name
        file = next((example / "starter").glob("*.py")).name
        for seat in range(_OWN_CLASS):
            (student := work / name / f"seat-{seat}").mkdir(parents=True)
            (student / file).write_text(f"{(example / 'reference.py').read_text()}SEAT = {seat}\n")
        check(student, str(example))
        rounds = [
            (baseline(yardstick).seconds, grade(work / name, 1, str(example)).seconds / _OWN_CLASS)
            for _ in range(_ROUNDS)
        ]
        measured = spread([base / ours for base, ours in rounds], [ours for _, ours in rounds])
        yield f"{what} (`{name}`), in a class", "", measured


def regrade(work: Path) -> Iterator[Row]:
    folder = _class_of(90, list(_VERDICTS), work)
    first = grade(folder, 2, _MARKS_ALONE)
    with (min(folder.iterdir()) / "hwk5.py").open("a") as file:
        file.write("CHANGED = True\n")
    share = grade(folder, 2, _MARKS_ALONE, again=True).seconds / first.seconds
    yield "A regrade with 1 of 90 changed", "under 20% of the first run", f"{share:.0%}"


def misbehaving(work: Path) -> Iterator[Row]:
    sys.path.insert(0, str(ROOT / "tests"))
    from misbehaving import everything  # type: ignore[import-not-found]

    costs = {}
    check(_SAMPLE / _PLAIN[0], _MARKS_ALONE)
    for name, source in everything():
        (student := work / "misbehaving" / name).mkdir(parents=True)
        (student / "hwk5.py").write_text(source)
        costs[name] = check(student, _MARKS_ALONE, (0, 1))
    slowest = max(costs, key=lambda name: costs[name].seconds)
    memory = max(cost.megabytes for cost in costs.values())
    what = f"The slowest of {len(costs)} misbehaving submissions"
    yield what, "under 10 s", f"{costs[slowest].seconds:.1f} s (`{slowest}`)"
    yield "The grader's own memory on any of them", "under 200 MB", f"{memory:.0f} MB"


def scale(work: Path) -> Iterator[Row]:
    check(_SAMPLE / _PLAIN[0], _MARKS_ALONE)
    folders = [_class_of(size, list(_VERDICTS), work) for size in (300, 3000)]
    small, large = (grade(folder, 2, _MARKS_ALONE) for folder in folders)
    ratio = f"{large.seconds / small.seconds:.1f}× ({large.seconds:.0f} s)"
    yield "3,000 mixed students against 300", "at most 11×", ratio
    yield "The grader's own memory for 3,000", "under 500 MB", f"{large.megabytes:.0f} MB"
    few, many = (seconds_to_open(Path(f"{folder}-results", "index.html")) for folder in folders)
    yield "Opening their class page", "about 1 s", f"{many:.1f} s, {many / few:.1f}× that for 300"


def _own_seconds(student: Path) -> float:
    command = [sys.executable, "-B", "-m", "bench.own_share", str(student)]
    return float(subprocess.check_output(command, cwd=ROOT))


def main() -> None:
    parts: list[Callable[[Path], Iterator[Row]]] = [speed, own_problems, line_search]
    parts += compiled, endless, runaway_searches, stress, wasm
    parts += practice, regrade, misbehaving, scale
    print("| What | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for part in parts:
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                for row in part(Path(work)):
                    print(f"| {' | '.join(row)} |", flush=True)


main()
