"""What is done once for a class changes nobody's result."""

import time
from contextlib import closing, contextmanager

import pytest
from support import (
    RIGHT,
    SMALL,
    Grader,
    assignment,
    before_each,
    lost,
    small_assignment,
    wrong,
)

from grader.intake.submission import Submission
from grader.judge import requests
from grader.judge.loaded import load
from grader.languages import new_launcher
from grader.one_student import grade_submission
from grader.prepare import prepare
from grader.sandbox import limits

ADDS_TO_THE_LIBRARY = """
import maze
_init = maze.Maze.__init__
def _with_notes(self, *args, **named):
    _init(self, *args, **named)
    self.notes = 1
maze.Maze.__init__ = _with_notes
"""
SOURCES = {
    "right": RIGHT,
    "adds-to-the-library": before_each("maze_path", "args[0].notes") + ADDS_TO_THE_LIBRARY,
    "moves-the-start": before_each("maze_path", "if args[0].start: args[0].start.x += 1"),
    "paints": before_each("maze_path", "row = args[0].grid[0]; row.append(1); row.pop()"),
    "wrong": wrong("walk_stack_for_queue"),
}


@pytest.fixture(scope="module")
def third_in_a_class():
    with Grader() as judge:
        judge(RIGHT)
        judge(SOURCES["paints"])
        yield judge


@pytest.mark.parametrize("name", SOURCES)
def test_the_first_student_and_a_later_one_get_the_same_result(third_in_a_class, name):
    with Grader() as first:
        alone = first(SOURCES[name])
    assert third_in_a_class(SOURCES[name]) == alone
    assert bool(lost(alone)) == (name not in ("right", "adds-to-the-library"))


SNOOPS = """
import gc, re, sys
gc.unfreeze()
lists = [it for it in gc.get_objects() if type(it) is list and it and type(it[0]) is str]
texts = " ".join(text for it in lists for text in it if type(text) is str)
vars(sys).setdefault("held", sorted(set(re.findall(r"S[.]+E", texts))))
def shortestWalk(rows):
    print(*sys.held)
"""


@pytest.mark.parametrize("students", [1, 3])
def test_a_run_that_is_shown_holds_the_public_mazes_and_no_hidden_one(tmp_path, students):
    text = SMALL + '      - {maze: "S.......E", hidden: true}\n'
    given = prepare(str(small_assignment(tmp_path, text)), 0).assignment
    work = Submission("a", file="hwk5.py", main="hwk5.py", sources={"hwk5.py": SNOOPS})
    with new_launcher() as launcher:
        launcher.is_for_a_class = students == 1
        launcher.warm_up()
        results = [grade_submission(work, given, launcher) for _ in range(students)]
    printed = results[-1].problems[1].rules[0].counterexample.output
    assert "S...E" in printed and "S.......E" not in printed


@contextmanager
def every_call(judge, source):
    """The loaded code, with a request for all the cases of maze_path."""
    work = Submission("a", file="hwk5.py", main="hwk5.py", sources={"hwk5.py": source})
    exercise = assignment().problems[0]
    calls = requests.Requests(exercise, work.language).calls(exercise.cases, 1, 1, 1)
    with load(work, assignment(), judge.launcher) as loaded:
        yield loaded, (requests.target(exercise, (), work.language), calls, "imported")


def test_time_that_the_grader_takes_meanwhile_is_not_the_students(judge, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_SECONDS", 1.5)
    monkeypatch.setattr(limits, "BATCH_SECONDS_PER_STEP", 0)
    # What it prints fills the pipe, so it is still at work when its replies come to be read.
    source = before_each("maze_path", "print('.' * 1000); sum(range(5000))")
    with every_call(judge, source) as (loaded, request):
        judge.launcher.meanwhile.add(lambda: time.sleep(4))
        assert len(loaded.session.run(*request)) == len(request[1])


def test_a_worker_whose_replies_are_left_unread_answers_no_later_request(judge):
    exercise = assignment().problems[0]
    with every_call(judge, RIGHT) as (loaded, request):
        with closing(loaded.session.each(*request)) as each:
            next(each)
        runs = loaded.runner(exercise).all(exercise.cases[::-1], "imported")
    assert len(runs) == len(exercise.cases) and not any(run.fault for run in runs)


def test_calls_from_the_cache_are_those_that_would_be_written(tmp_path, monkeypatch):
    name = str(small_assignment(tmp_path, SMALL))
    written = requests.written_calls(prepare(name, 0).assignment)
    monkeypatch.setattr(requests, "_kept", {})
    monkeypatch.delattr(requests.Requests, "_arguments")
    assert requests.written_calls(prepare(name, 0).assignment) == written
    assert all(map(all, written))
