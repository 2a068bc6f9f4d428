"""The pages, in Chromium."""

import contextlib
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.measure import ROOT, Row, check, run, spread

_ROUNDS = 5


@contextlib.contextmanager
def _blank_page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()


def seconds_to_open(file: Path) -> float:
    times = []
    with _blank_page() as page:
        for _ in range(_ROUNDS):
            page.goto("about:blank")
            began = time.perf_counter()
            page.goto(file.as_uri())
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            times.append(time.perf_counter() - began)
    return median(times)


def practice(work: Path) -> Iterator[Row]:
    file, solution = work / "practice.html", ROOT / "reference/solutions/corn_maze.py"
    run([sys.executable, "-m", "grader", "pack", "web", "-a", "corn-maze", "-o", file], work)
    student = Path(shutil.copy(solution, work))
    check(student, "corn-maze")
    starts, submits = [], []
    for _ in range(_ROUNDS):
        with _blank_page() as page:
            began = time.perf_counter()
            page.goto(file.as_uri(), wait_until="commit")
            page.locator("#editor textarea").press_sequentially("#")
            typed = time.perf_counter() - began
            page.get_by_text("Ready.", exact=True).wait_for()
            starts.append((time.perf_counter() - began, typed))
            page.evaluate("code => editor.setValue(code)", solution.read_text())
            began = time.perf_counter()
            page.evaluate("check('submit')")
            seconds = time.perf_counter() - began
            assert page.inner_text("#status") == "10 of 10 points."
        submits.append((seconds, check(student, "corn-maze").seconds))
    ready, typed = map(median, zip(*starts, strict=True))
    yield "Practice page: typing works", "at once", f"at {typed:.1f} s, of {ready:.1f} s to load"
    measured = spread([ours / theirs for ours, theirs in submits], [ours for ours, _ in submits])
    yield "Practice page: the first Submit of right work", "at most 4× `grader check`", measured
