"""The pages, in Chromium."""

import contextlib
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.languages import ENDLESS
from bench.measure import ROOT, Row, check, run, spread
from grader.languages import language_of

_ROUNDS, _QUICK_ROUNDS = 5, 9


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
    yield from _endless_on_the_page(file)


def _endless_on_the_page(file: Path) -> Iterator[Row]:
    with _blank_page() as page:
        page.goto(file.as_uri())
        page.get_by_text("Ready.", exact=True).wait_for()

        def seconds_to_mark(code: str) -> float:
            page.evaluate("code => editor.setValue(code)", code)
            began = time.perf_counter()
            page.evaluate("void (window.lastResults = null, check('submit'))")
            page.wait_for_function("window.lastResults")
            seconds = time.perf_counter() - began
            page.wait_for_function("!engine.job")
            return seconds

        for name in "corn_maze.py", "corn_maze.js":
            title, right = (
                language_of(name).title,
                (ROOT / "reference/solutions" / name).read_text(),
            )
            page.get_by_label("Language").select_option(label=title)
            seconds_to_mark(right)
            rounds = [
                (seconds_to_mark(right), seconds_to_mark(ENDLESS[name]))
                for _ in range(_QUICK_ROUNDS)
            ]
            measured = spread([slow / quick for quick, slow in rounds], [it[1] for it in rounds])
            yield f"Practice page: an endless loop in {title}", "at most 2× right work", measured
