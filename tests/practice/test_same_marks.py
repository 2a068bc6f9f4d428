"""The page gives what the student's kit gives, on the same cases."""

import pytest
from playwright.sync_api import expect
from support import ROOT, assignment, lost

from grader.intake.submission import Submission
from grader.judge import judge, launcher_for
from grader.pack import STUDENT_SEED

OWN = ROOT / "testcases/examples/wall-bits"
SAMPLE = [it for it in ROOT.glob("submissions/*/hwk5.py") if len([*it.parent.glob("*.py")]) == 1]
WORK = {
    str(ROOT / "bench/marks_alone.yaml"): sorted(SAMPLE),
    "corn-maze": sorted(ROOT.glob("reference/javascript/*/*.js")),
    "grid-judge": [
        ROOT / "reference/solutions/grid_program.py",
        *sorted(ROOT.glob("reference/grid/wrong/*.py"))[:1],
    ],
    str(OWN): [OWN / "reference.py", min(OWN.glob("wrong/*.py"))],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", WORK, ids=lambda name: name.rpartition("/")[2])
def test_the_marks_and_mistakes_are_those_of_check(practise, name):
    student, given = practise(name), assignment(name, STUDENT_SEED).public()
    assert WORK[name]
    with launcher_for(given) as launcher:
        for path in WORK[name]:
            code, main = path.read_text(), next(f for f in given.files if f.endswith(path.suffix))
            student.page.evaluate("choose", main)
            student.write(code)
            student.page.get_by_role("button", name="Submit").click()
            ours = judge(
                Submission("a", file=main, main=main, sources={main: code}), given, launcher
            )
            theirs = student.result()
            assert (theirs["score"], lost(theirs)) == (ours.score, lost(ours)), path
            named = [rule["diagnosis"] for it in theirs["problems"] for rule in it["rules"]]
            assert named == [rule.diagnosis for it in ours.problems for rule in it.rules], path
    student.tab("Your maze")
    student.press("Run my code on this maze")
    expect(student.report.locator("section.lead h2")).to_contain_text("Your maze")
    student.page.context.close()
