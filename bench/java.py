"""A right Java submission, against compiling it and running it once."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.measure import ROOT, run

_ROUNDS, _CLASS = 5, 6
_INPUT = "4\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"


def java(work: Path) -> Iterator[tuple[str, str, str]]:
    source = (ROOT / "reference/grid/right/breadth_first_scanner.java").read_text()
    for seat in range(_CLASS):
        (student := work / "java" / f"seat-{seat}").mkdir(parents=True)
        (student / "Main.java").write_text(f"{source}// Seat {seat}\n")
    home = Path(shutil.copytree(student, work / "java-at-home"))
    (home / "input.txt").write_text(_INPUT)
    grader: list[str | Path] = [sys.executable, "-m", "grader"]
    check = [*grader, "check", student, "-a", "grid-judge"]
    run(check, work)  # draw the cases, and fill Python's caches
    rounds = []
    for number in range(_ROUNDS):
        base = run(["sh", "-c", "javac Main.java && java Main <input.txt"], home).seconds
        grade = [*grader, "grade", "java", "-a", "grid-judge", "-j", "1", "-o", f"java-{number}"]
        rounds.append((base, run(check, work).seconds, run(grade, work).seconds / _CLASS))
    for what, column in ("Java: `grader check`", 1), ("Java: in a class, one worker", 2):
        ratios = sorted(times[column] / times[0] for times in rounds)
        time = median(times[column] for times in rounds)
        measured = f"{median(ratios):.1f}× ({ratios[0]:.1f}–{ratios[-1]:.1f}), {time:.2f} s each"
        yield what, "at most 3× `javac` and one run", measured
