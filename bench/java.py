"""A right Java submission, against compiling it and running it once."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from bench.measure import ROOT, Row, check, grade, run, spread

_ROUNDS, _CLASS = 5, 6
_INPUT = "4\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"


def java(work: Path) -> Iterator[Row]:
    source = (ROOT / "reference/grid/right/breadth_first_scanner.java").read_text()
    for seat in range(_CLASS):
        (student := work / "java" / f"seat-{seat}").mkdir(parents=True)
        (student / "Main.java").write_text(f"{source}// Seat {seat}\n")
    home = Path(shutil.copytree(student, work / "java-at-home"))
    (home / "input.txt").write_text(_INPUT)
    check(student, "grid-judge")  # draw the cases, and fill Python's caches
    rounds = [
        (
            run(["sh", "-c", "javac Main.java && java Main <input.txt"], home).seconds,
            check(student, "grid-judge").seconds,
            grade(student.parent, 1, "grid-judge").seconds / _CLASS,
        )
        for _ in range(_ROUNDS)
    ]
    for what, column in ("Java: `grader check`", 1), ("Java: in a class", 2):
        measured = spread([it[column] / it[0] for it in rounds], [it[column] for it in rounds])
        yield what, "at most 3× `javac` and one run", measured
