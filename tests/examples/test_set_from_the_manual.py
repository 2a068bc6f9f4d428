"""Assignments that were set from the manual alone, without sight of the source."""

import pytest
from support import ROOT, sampled

from grader.intake.submission import from_path
from grader.judge import judge, launcher_for
from grader.prepare import prepare

FOLDERS = sorted((ROOT / "tests/unseen/assignments").iterdir())


@pytest.mark.parametrize("folder", sampled(FOLDERS, 10), ids=lambda folder: folder.name)
def test_it_marks_rightly_and_shows_small_mazes(folder):
    assignment = prepare(str(folder), 0).assignment
    with launcher_for(assignment) as launcher:
        right, wrong = (
            {
                file.name: judge(from_path(file, assignment), assignment, launcher).problems[-1]
                for file in (folder / name).glob("*.py")
            }
            for name in ("right", "wrong")
        )
    assert right and all(it.score == it.max_score for it in right.values())
    assert wrong
    for name, problem in wrong.items():
        mazes = [it.counterexample.maze for it in problem.rules if it.counterexample]
        assert problem.score < problem.max_score, name
        assert min(len("".join(maze)) for maze in mazes) <= 49, name
