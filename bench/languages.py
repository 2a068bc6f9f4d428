"""Compiled programs against building and running them by hand, and endless loops everywhere."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.measure import ROOT, Row, check, grade, run, spread
from grader.judge.requests import Requests
from grader.languages import language_of
from grader.prepare import prepare

_ROUNDS, _CLASS = 3, 24
_RIGHT = {
    "main.c": "grid/right/breadth_first_malloc.c",
    "main.cpp": "grid/right/breadth_first_bits_header.cpp",
    "Main.java": "grid/right/breadth_first_scanner.java",
    "corn_maze.py": "solutions/corn_maze.py",
    "corn_maze.js": "solutions/corn_maze.js",
}
_BY_HAND = {
    "main.c": ("cc main.c", "./a.out"),
    "main.cpp": ("c++ main.cpp", "./a.out"),
    "Main.java": ("javac Main.java", "java Main"),
}
ENDLESS = {
    "main.c": "int main(void) { for (;;) {} }",
    "main.cpp": "#include <bits/stdc++.h>\nint main() { for (;;) {} }",
    "Main.java": "class Main { public static void main(String[] a) { for (;;) {} } }",
    "corn_maze.py": "def shortestWalk(maze):\n    while True:\n        pass\n",
    "corn_maze.js": "function shortestWalk(maze) { for (;;) {} }",
}
_RUNAWAY = {
    "corn_maze.py": ("never marks a square", "wrong/walk_never_marks.py"),
    "corn_maze.js": ("never gives up", "javascript/wrong/endless_while_true.js"),
}


def _hand_in(folder: Path, file: str, source: str) -> Path:
    folder.mkdir(parents=True)
    (folder / file).write_text(source)
    return folder


def compiled(work: Path) -> Iterator[Row]:
    (exercise,) = prepare("grid-judge", 0).assignment.problems
    for file, (build, start) in _BY_HAND.items():
        source, language = (ROOT / "reference" / _RIGHT[file]).read_text(), language_of(file)
        for seat in range(_CLASS):
            student = _hand_in(work / language.id / f"seat-{seat}", file, f"{source}// {seat}\n")
        home = Path(shutil.copytree(student, work / f"{language.id}-at-home"))
        for number, case in enumerate(exercise.cases):
            arguments = Requests(exercise, language).call(case, 1, 1).arguments
            (home / f"{number}.in").write_text(json.loads(arguments)["input"])
        script = f"{build} && for case in *.in; do {start} <$case; done"
        rounds = [
            (
                run(["sh", "-c", script], home).seconds,
                grade(student.parent, 1, "grid-judge").seconds / _CLASS,
            )
            for _ in range(_ROUNDS)
        ]
        measured = spread([ours / theirs for theirs, ours in rounds], [it[1] for it in rounds])
        yield f"Right {language.title} in a class", "at most 2× building and running it", measured


def _against_right_work(wrong: Path, right: Path, assignment: str) -> str:
    check(right, assignment)
    rounds = [
        (check(right, assignment).seconds, check(wrong, assignment, (1,)).seconds)
        for _ in range(_ROUNDS)
    ]
    return spread([slow / quick for quick, slow in rounds], [slow for _, slow in rounds])


def endless(work: Path) -> Iterator[Row]:
    for file, source in ENDLESS.items():
        name = "grid-judge" if file in _BY_HAND else "corn-maze"
        right = _hand_in(
            work / "right" / file, file, (ROOT / "reference" / _RIGHT[file]).read_text()
        )
        loop = _hand_in(work / "endless" / file, file, source)
        measured = _against_right_work(loop, right, name)
        yield f"An endless loop in {language_of(file).title}", "at most 2× right work", measured


def runaway_searches(work: Path) -> Iterator[Row]:
    """The endless loops that students really write end on some mazes, so more must be tried."""
    (assignment := work / "marks_alone.yaml").write_text("extends: corn-maze\npointers: false\n")
    for file, (what, wrong) in _RUNAWAY.items():
        right, slow = (
            _hand_in(work / "runaway" / it, file, (ROOT / "reference" / it).read_text())
            for it in (_RIGHT[file], wrong)
        )
        title, measured = language_of(file).title, _against_right_work(slow, right, str(assignment))
        yield f"A search in {title} that {what}", "at most 2× right work", measured


def stress(work: Path) -> Iterator[Row]:
    """What three mazes of a million squares add for a right C program, once they are made."""
    large = Path(shutil.copytree(ROOT / "testcases/examples/big-grid", work / "large"))
    small = Path(shutil.copytree(large, work / "small"))
    lines = (large / "assignment.yaml").read_text().splitlines(keepends=True)
    kept = (line for line in lines if not re.search(r"size: \[(999|1000)", line))
    (small / "assignment.yaml").write_text("".join(kept))
    source = (large / "right/breadth_first.c").read_text()
    student = _hand_in(work / "stress", "main.c", source)
    for assignment in large, small:
        check(student, str(assignment))
    rounds = [(check(student, str(large)), check(student, str(small))) for _ in range(_ROUNDS)]
    seconds = median(more.seconds - less.seconds for more, less in rounds)
    memory = median(more.megabytes - less.megabytes for more, less in rounds)
    measured = f"{seconds:.1f} s, and {memory:.0f} MB of the grader's own"
    yield "What three mazes of 1000×1000 add for right C", "under 2 s and 300 MB", measured
