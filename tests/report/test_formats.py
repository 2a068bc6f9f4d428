"""Outputs that another program reads."""

import csv
import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from support import RIGHT, SMALL, assignment, before_each, grader, small_assignment, write

from grader.classroom.gradebook import fill, read_sheet
from grader.errors import BadInput
from grader.report.grades import grades_csv
from grader.results import Student, SubmissionResult, shown

COMMANDS = "::set-env name=A::b\r  ::add-mask::x\n```\nin a line ##[error]x \x00\x1b\ufffe]]>"
SHOUTS = before_each("shortestWalk", f"print({COMMANDS!r})\nraise ValueError({COMMANDS!r})")


def results_of(*ids, score=17):
    return assignment().results(*(SubmissionResult(id, "graded", score, 20) for id in ids))


def test_junit_is_well_formed_whatever_was_printed(tmp_path):
    write(tmp_path / "s", {"hwk5.py": SHOUTS})
    grader(
        "check", "s", "-a", small_assignment(tmp_path), "--junit", "out.xml", cwd=tmp_path, expect=1
    )
    suite = ElementTree.parse(tmp_path / "out.xml").find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    assert "\\x00" in suite.find("*[@name='shortestWalk::shortest']/failure").text


def test_under_github_actions_only_our_own_commands_are_printed(tmp_path):
    write(tmp_path, {"work/hwk5.py": SHOUTS})
    env = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}
    done = grader(
        "check", "work", "-a", small_assignment(tmp_path), cwd=tmp_path, env=env, expect=1
    )
    (command,) = [
        line for line in re.split("[\r\n]", done.stdout) if line.lstrip().startswith("::")
    ]
    line = next(n for n, text in enumerate(SHOUTS.split("\n"), 1) if "raise ValueError('::" in text)
    assert command.startswith(
        f"::error file=work/hwk5.py,line={line},title=shortestWalk / shortest::"
    )
    assert "##[" not in done.stdout
    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("## Small: 2 / 10") and "\n``````text\n" in summary


def test_advice_fails_no_run(tmp_path):
    path = small_assignment(tmp_path, SMALL.replace("file-name: 1", "file-name: 0"))
    write(tmp_path / "s", {"other.py": RIGHT})
    assert (
        "advice"
        in grader("check", "s", "-a", path, "--junit", "o.xml", cwd=tmp_path, expect=0).stdout
    )
    assert ElementTree.parse(tmp_path / "o.xml").find("*/*/failure") is None


def test_no_cell_runs_as_a_formula_and_zeros_are_kept():
    text = grades_csv(results_of("=1+1", "+x", "-x", "@x", " =x", "\rx", "a;=b", "0429", "429"))
    assert text.startswith("\ufeff") and '"a;=b"' in text
    head, *table = csv.reader(io.StringIO(text[1:]))
    assert head[5:10] == ["submission", "maze_path", "dist", "maze_detour_dist", "shortestWalk"]
    assert not [cell for row in table for cell in row if cell.lstrip().startswith(tuple("=+-@"))]
    assert [(row[0], row[head.index("page")]) for row in table[-2:]] == [
        ("0429", "students/0429.html"),
        ("429", "students/429.html"),
    ]


def test_marks_are_rounded_once_with_halves_up():
    assert list(map(shown, [10, 0, 2.675, 0.1 + 0.2, 19.995, None])) == [
        "10",
        "0",
        "2.68",
        "0.3",
        "20",
        "",
    ]


def test_a_translated_moodle_sheet_is_filled_and_scaled(tmp_path):
    sheet = "ID,Name,Bewertung,Bestwertung,Zuletzt\n"
    sheet += "Teilnehmer/in 7,A,,100,-\nTeilnehmer/in 8,B,,100,-\n"
    results = results_of("7", "9")
    moodle = [replace(r, student=Student(platform="moodle")) for r in results.submissions]
    read = read_sheet(write(tmp_path, {"s.csv": sheet}) / "s.csv", None, ())
    filled, notes = fill(read, replace(results, submissions=tuple(moodle)))
    assert filled.splitlines()[1:] == ["Teilnehmer/in 7,A,85,100,-", "Teilnehmer/in 8,B,,100,-"]
    assert notes[0] == "9: not in the sheet" and "scaled to the sheet's 100" in notes[-1]


def test_a_canvas_row_is_matched_only_where_there_is_no_doubt(tmp_path):
    sheet = (
        "Student,ID,SIS User ID,SIS Login ID,Section,A (1),B (2)\nX,1,2,x,L,,3\nY,2,0429,y,L,,\n"
    )
    path = write(tmp_path, {"s.csv": sheet}) / "s.csv"
    with pytest.raises(BadInput, match=r"--column: A \(1\); B \(2\)"):
        read_sheet(path, None, ("mazes",))
    filled, notes = fill(read_sheet(path, "B", ()), results_of("2", "429", "0429"))
    assert filled.splitlines()[1:] == ["X,1,2,x,L,3", "Y,2,0429,y,L,17"]
    assert notes[:2] == ["2: several rows match", "429: not in the sheet"]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [("a,b\n1,2\n", "neither"), ("", "empty"), ("ID".encode("utf-16"), "CSV UTF-8")],
)
def test_a_sheet_that_cannot_be_used(tmp_path, contents, cause):
    with pytest.raises(BadInput, match=f"s.csv: .*{cause}"):
        read_sheet(write(tmp_path, {"s.csv": contents}) / "s.csv", None, ())
