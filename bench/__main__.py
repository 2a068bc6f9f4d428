"""Prints the table in docs/performance.md. Linux only. Name parts to run just those."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

from bench.java import java
from bench.measure import ROOT, baseline, check, grade
from grader.verify.known import read_verdicts

_ROUNDS, _CLASS = 3, 96
_SAMPLE = ROOT / "submissions"
_VERDICTS = read_verdicts(_SAMPLE / ".verdicts.yaml")
_RIGHT = [name for name, v in _VERDICTS.items() if not v.fails and v.status == "graded"]
# The other two are slow in themselves: one searches a list for each square, one uses queue.Queue.
_PLAIN = [name for name in _RIGHT if name not in ("append_and_pop", "long_hand")]
Row = tuple[str, str, str]  # what, the target, what was measured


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
    mixed = _class_of(2 * len(_VERDICTS), list(_VERDICTS), work)
    check(one_each[0])  # draw the cases, and fill Python's caches
    baseline(one_each[0])
    rounds: list[dict[str, float]] = []
    for _ in range(_ROUNDS):
        each = {
            student.name.rpartition("-")[0]: {
                "baseline": baseline(student).seconds,
                "check": check(student).seconds,
                "own": _own_seconds(student),
            }
            for student in one_each
        }
        seconds = {
            f"{what} {group}": fmean(each[name][what] for name in names)
            for what in ("baseline", "check", "own")
            for group, names in (("right", _RIGHT), ("plain", _PLAIN))
        }
        seconds["class plain"] = grade(plain, 1).seconds / _CLASS
        seconds["class right"] = grade(right, 1).seconds / _CLASS
        seconds["two workers"] = grade(right, 2).seconds / _CLASS
        seconds["class mixed"] = grade(mixed, 1).seconds / (2 * len(_VERDICTS))
        rounds.append(seconds)

    def ratio(top: str, bottom: str) -> str:
        ratios = sorted(seconds[top] / seconds[bottom] for seconds in rounds)
        time = median(seconds[bottom] for seconds in rounds)
        return f"{median(ratios):.1f}× ({ratios[0]:.1f}–{ratios[-1]:.1f}), {time:.2f} s each"

    base = median(seconds["baseline right"] for seconds in rounds)
    yield "The baseline, for one right submission", "", f"{base:.2f} s"
    for group, label in ("right", "all right submissions"), ("plain", "plain ones"):
        base_of, in_class = f"baseline {group}", f"class {group}"
        share = median(seconds[f"own {group}"] / seconds[in_class] for seconds in rounds)
        yield f"In a class, one worker: {label}", "10× the baseline", ratio(base_of, in_class)
        yield "… of which the student's own code", "", f"{share:.0%}"
        yield f"`grader check`: {label}", "3× the baseline", ratio(base_of, f"check {group}")
    yield "The mixed class, one worker", "3× the baseline", ratio("baseline right", "class mixed")
    yield "Two workers against one", "1.7×", ratio("class right", "two workers")


def regrade(work: Path) -> Iterator[Row]:
    folder = _class_of(90, list(_VERDICTS), work)
    first = grade(folder, 2)
    with (min(folder.iterdir()) / "hwk5.py").open("a") as file:
        file.write("CHANGED = True\n")
    share = grade(folder, 2, again=True).seconds / first.seconds
    yield "A regrade with 1 of 90 changed", "under 20% of the first run", f"{share:.0%}"


def misbehaving(work: Path) -> Iterator[Row]:
    sys.path.insert(0, str(ROOT / "tests"))
    from misbehaving import everything  # type: ignore[import-not-found]

    costs = {}
    for name, source in everything():
        (student := work / "misbehaving" / name).mkdir(parents=True)
        (student / "hwk5.py").write_text(source)
        costs[name] = check(student, (0, 1))
    slowest = max(costs, key=lambda name: costs[name].seconds)
    memory = max(cost.megabytes for cost in costs.values())
    what = f"The slowest of {len(costs)} misbehaving submissions"
    yield what, "under 10 s", f"{costs[slowest].seconds:.1f} s (`{slowest}`)"
    yield "The grader's own memory on any of them", "under 200 MB", f"{memory:.0f} MB"


def scale(work: Path) -> Iterator[Row]:
    small, large = (grade(_class_of(size, list(_VERDICTS), work), 2) for size in (300, 3000))
    ratio = f"{large.seconds / small.seconds:.1f}× ({large.seconds:.0f} s)"
    yield "3,000 mixed students against 300", "at most 11×", ratio
    yield "The grader's own memory for 3,000", "under 500 MB", f"{large.megabytes:.0f} MB"


def _own_seconds(student: Path) -> float:
    command = [sys.executable, "-B", "-m", "bench.own_share", str(student)]
    return float(subprocess.check_output(command, cwd=ROOT))


def main() -> None:
    parts: list[Callable[[Path], Iterator[Row]]] = [speed, java, regrade, misbehaving, scale]
    print("| What | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for part in parts:
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                for row in part(Path(work)):
                    print(f"| {' | '.join(row)} |", flush=True)


main()
