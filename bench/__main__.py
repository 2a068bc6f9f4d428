"""Prints the table in docs/performance.md. Linux only. Name parts to run just those."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

from bench.measure import ROOT, baseline, check, grade
from grader.verify.known import read_verdicts

_ROUNDS = 3
_SAMPLE = ROOT / "submissions"
_VERDICTS = read_verdicts(_SAMPLE / ".verdicts.yaml")
_RIGHT = [name for name, v in _VERDICTS.items() if not v.fails and v.status == "graded"]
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
    one_each, right = _class_of(len(_RIGHT), _RIGHT, work), _class_of(120, _RIGHT, work)
    mixed, students = _class_of(len(_VERDICTS), list(_VERDICTS), work), sorted(one_each.iterdir())
    check(students[0]), baseline(students[0])  # draw the cases, and fill Python's caches
    rounds = []
    for _ in range(_ROUNDS):
        pairs = [(baseline(s).seconds, check(s).seconds, _own_seconds(s)) for s in students]
        base, checked, own = map(fmean, zip(*pairs, strict=True))
        one, two = (grade(right, jobs).seconds / 120 for jobs in (1, 2))
        rounds.append((base, checked, one, two, grade(mixed, 1).seconds / len(_VERDICTS), own))

    def ratio(top: int, bottom: int) -> str:
        ratios = [figures[top] / figures[bottom] for figures in rounds]
        seconds = median(figures[bottom] for figures in rounds)
        return f"{median(ratios):.1f}× ({min(ratios):.1f}–{max(ratios):.1f}); {seconds:.2f} s each"

    yield "The baseline, for one right submission", "", f"{median(r[0] for r in rounds):.2f} s"
    yield "A right submission in a class, one worker", "10× the baseline", ratio(0, 2)
    yield "`grader check` of a right submission", "3× the baseline", ratio(0, 1)
    yield "The mixed sample class, one worker", "3× the baseline", ratio(0, 4)
    yield "Two workers against one", "1.7×", ratio(2, 3)
    share, most = (median(r[a] / r[b] for r in rounds) for a, b in ((5, 2), (0, 5)))
    yield "Time in the student's own code", "", f"{share:.0%}, which alone would allow {most:.0f}×"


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
    parts: list[Callable[[Path], Iterator[Row]]] = [speed, regrade, misbehaving, scale]
    print("| What | Target | Measured |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for part in parts:
            if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                for row in part(Path(work)):
                    print(f"| {' | '.join(row)} |", flush=True)


main()
