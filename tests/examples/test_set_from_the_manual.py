"""Assignments that were set from the manual alone, without sight of the source."""

from dataclasses import replace

import pytest
from support import ROOT, sampled

from grader.intake.submission import from_path
from grader.judge import judge, launcher_for
from grader.prepare import prepare

FOLDERS = sorted((ROOT / "tests/unseen/assignments").iterdir())


def marked(file, assignment):
    with launcher_for(assignment) as launcher:
        return judge(from_path(file, assignment), assignment, launcher).problems[-1]


def with_mazes_up_to(area, assignment):
    (exercise,) = assignment.problems
    cases = tuple(case for case in exercise.cases if case.maze.area <= area)
    return replace(assignment, problems=(replace(exercise, cases=cases),))


def lost(problem):
    return [rule.name for rule in problem.rules if not rule.passed]


@pytest.mark.parametrize("folder", sampled(FOLDERS, 10), ids=lambda folder: folder.name)
def test_it_marks_rightly_and_shows_small_mazes(folder):
    assignment = prepare(str(folder), 0).assignment
    right, wrong = (sorted((folder / name).glob("*.py")) for name in ("right", "wrong"))
    assert right and wrong
    for file in right:
        assert not lost(marked(file, assignment)), file.name
    for file in wrong:
        problem = marked(file, assignment)
        assert problem.score < problem.max_score, file.name
        mazes = [it.counterexample.maze for it in problem.rules if it.counterexample]
        area = min(len("".join(maze)) for maze in mazes)
        # Slowness, or a count that overflows, needs a large maze. Then no smaller case shows it.
        if area > 49:
            assert not lost(marked(file, with_mazes_up_to(area - 1, assignment))), file.name


def test_slow_code_loses_only_efficient_where_a_maze_has_no_points():
    folder = ROOT / "tests/unseen/assignments/counting"
    slow = marked(folder / "wrong/exponential.py", prepare(str(folder), 0).assignment)
    assert lost(slow) == ["efficient"]
