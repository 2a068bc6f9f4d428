"""An instructor's week, on each platform's download."""

import csv
import io
import shutil
import zipfile

import pytest
from support import (
    RIGHT,
    SMALL,
    before_each,
    grader,
    rows,
    small_assignment,
    write,
    write_zip,
    wrong,
)

LUCKY = before_each("shortestWalk", "if len(args[0][0]) == 7: return 0")  # no case catches it yet
WORK = {
    "1": RIGHT,
    "2": wrong("walk_none_for_unreachable"),
    "3": LUCKY,
    "4": RIGHT.encode("utf-16"),
}
NAMES = {
    "canvas": "student_{0}_900{0}_hwk5.py",
    "moodle": "Student {0}_{0}_assignsubmission_file/hwk5.py",
}
FEEDBACK = {
    "canvas": "student_{0}_900{0}_feedback.html",
    "moodle": "Student {0}_{0}_assignsubmission_file/feedback.html",
}
SHEETS = {
    "canvas": "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),Small (2),Current Score\n"
    ",,,,,,Manual Posting,\n    Points Possible,,,,,5.00,10.00,(read only)\n"
    + "".join(
        f'"Student, {n}",{n},S{n},s{n},Lab,4.00,{"7.50" * (n == 6)},80\n' for n in range(1, 7)
    ),
    "moodle": "Identifier,Full name,Status,Grade,Maximum Grade,"
    "Last modified (grade),Feedback comments\n"
    + "".join(
        f'Participant {n},Student {n},Submitted,{"7.50" * (n == 6)},10.00,-,"Well, done"\n'
        for n in range(1, 7)
    ),
}
OVERRIDES = """\
format: 1
students:
  2:
    scores:
      shortestWalk: {score: 7.25, reason: One small slip.}
    comment: =Come and see me.
  4: {excused: true}
"""


def table(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


@pytest.mark.parametrize("platform", NAMES)
def test_the_whole_week(tmp_path, platform):
    name, out = NAMES[platform], tmp_path / "results"
    write_zip(tmp_path / "download.zip", {name.format(id): work for id, work in WORK.items()})
    path = small_assignment(tmp_path)

    def grade(*arguments):
        return grader("grade", *arguments, "-a", path, cwd=tmp_path, expect=0).stdout

    def scores():
        return {id: row["score"] for id, row in rows(out).items()}

    said = grade("download.zip")
    assert scores() == {"1": 10, "2": 8, "3": 10, "4": 0}
    assert "(4): hwk5.py is not plain UTF-8" in said

    write(out, {"overrides.yaml": OVERRIDES})
    said = grade("download.zip")
    assert "4 unchanged" in said and "8 -> 9.25 (shortestWalk override" in said
    assert (
        "The automatic mark was 6. Reason: One small slip." in (out / "students/2.html").read_text()
    )

    write_zip(tmp_path / "late.zip", {name.format(5): RIGHT, name.format(2): WORK["2"] + "x = 1"})
    said = grade("late.zip")
    assert scores() == {"1": 10, "2": 9.25, "3": 10, "4": 0, "5": 10}
    assert "(2): The submission has changed since its override" in said

    (tmp_path / "late.zip").unlink()
    small_assignment(tmp_path, SMALL + '      - {maze: "S.....E"}\n')
    write(tmp_path, {"sheet.csv": SHEETS[platform]})
    said = grade("download.zip", "--gradebook", "sheet.csv")
    assert "(3): 10 -> 4 (shortestWalk/shortest 6 -> 0)" in said and "kept the newer work" in said
    assert len({row["version"] for row in rows(out).values()}) == 1
    assert "6: no submission" in said

    column, excused = ("Small (2)", "EX") if platform == "canvas" else ("Grade", "")
    sheet = table(out / "gradebook.csv")
    assert [row[column] for row in sheet[-6:]] == ["10", "9.25", "4", excused, "10", "7.50"]
    assert (
        "Quiz (1)" not in sheet[0]
        and sheet[-1].get("Feedback comments", "Well, done") == "Well, done"
    )
    assert [row["score"] for row in table(out / "grades.csv")] == ["10", "9.25", "4", "", "10"]
    assert table(out / "grades.csv")[1]["comment"] == "'=Come and see me."
    with zipfile.ZipFile(out / "feedback.zip") as feedback:
        assert feedback.namelist() == [FEEDBACK[platform].format(n) for n in range(1, 6)]
        assert b"9.25 <small>" in feedback.read(FEEDBACK[platform].format(2))

    clean = (out / "gradebook.csv").read_bytes()
    resaved = io.StringIO()
    for row in csv.reader(io.StringIO(SHEETS[platform])):
        cells = [cell.replace(".", ",") if cell[:1].isdigit() else cell for cell in row]
        csv.writer(resaved, delimiter=";").writerows([cells, [""] * len(cells)])
    write(tmp_path, {"sheet.csv": "\ufeff" + resaved.getvalue()})
    grade("download.zip", "--gradebook", "sheet.csv")
    assert (out / "gradebook.csv").read_bytes() == clean


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("0492: {excused: true}", ':2: unknown student "0492"; did you mean'),
        ("0429:\n    comment: Problem #2 was good", "put text in quotes"),
        ("0429: {comment: Good, but late}", "put text in quotes"),
        ("0429: {scores: {shortestWalk: 4}}", "for score, reason"),
        ("0429: {scores: {walk: {score: 1, reason: x}}}", 'unknown problem "walk"'),
        ("0429: {scores: {shortestWalk: {score: 9, reason: x}}}", "worth at most 8"),
        ("0429: {scores: {shortestWalk: {score: 1}}}", "reason is missing"),
    ],
)
def test_a_mistake_in_the_overrides_stops_the_run(tmp_path, entry, cause):
    write(
        tmp_path, {"class/0429/hwk5.py": RIGHT, "results/overrides.yaml": f"students:\n  {entry}\n"}
    )
    done = grader("grade", "class", "-a", small_assignment(tmp_path), cwd=tmp_path, expect=2)
    assert "overrides.yaml" in done.stderr and cause in done.stderr
    assert not (tmp_path / "results/results.json").exists()


def test_a_regrade_grades_only_what_changed_and_drops_who_has_gone(tmp_path):
    write(tmp_path / "class", {f"{name}/hwk5.py": RIGHT for name in "abc"})
    arguments = "grade", "class", "-a", small_assignment(tmp_path)
    grader(*arguments, cwd=tmp_path, expect=0)
    write(tmp_path / "class", {"b/hwk5.py": WORK["2"]})
    (tmp_path / "class/c").rename(tmp_path / "c")
    said = grader(*arguments, cwd=tmp_path, expect=0).stdout
    assert "2 graded (1 unchanged" in said and "taken off the list: c" in said
    assert sorted(page.name for page in (tmp_path / "results/students").iterdir()) == [
        "a.html",
        "b.html",
    ]


def test_someone_who_handed_in_nothing_can_be_excused_and_an_ex_is_kept(tmp_path):
    write_zip(tmp_path / "d.zip", {NAMES["canvas"].format(n): RIGHT for n in (1, 6)})
    sheet = SHEETS["canvas"].replace("s1,Lab,4.00,", "s1,Lab,4.00,EX")
    write(tmp_path, {"s.csv": sheet, "results/overrides.yaml": "students: {2: {excused: true}}"})
    arguments = "grade", "d.zip", "-a", small_assignment(tmp_path)
    said = grader(*arguments, "--gradebook", "s.csv", cwd=tmp_path, expect=0).stdout
    cells = [row["Small (2)"] for row in table(tmp_path / "results/gradebook.csv")]
    assert cells[1:] == ["EX", "EX", "", "", "", "10"] and "6: 10 replaces 7.50" in said
    assert "It cannot carry the pages of:\n  Student, 2 (2)" in said
    grader(*arguments, cwd=tmp_path, expect=0)
    assert rows(tmp_path / "results")["2"]["excused"]


def test_a_mistyped_late_file_can_be_taken_back_and_a_changed_seed_is_told(tmp_path):
    write(tmp_path, {"class/a/hwk5.py": RIGHT, "late/typo.py": RIGHT})
    options = "-a", small_assignment(tmp_path)
    grader("grade", "class", "late/typo.py", *options, cwd=tmp_path, expect=0)
    (tmp_path / "late/typo.py").unlink()
    said = grader("grade", "late", *options, "--seed", 1, cwd=tmp_path, expect=0).stdout
    assert (
        list(rows(tmp_path / "results")) == ["a"] and "Last time it was small with seed 0" in said
    )


def test_a_late_file_stays_in_force_until_it_is_taken_back(tmp_path):
    write(tmp_path, {"class/a/hwk5.py": WORK["2"], "late/a.py": RIGHT, "more/a/mine.py": RIGHT})
    path = small_assignment(tmp_path)

    def scores_after(*paths):
        grader("grade", *paths, "-a", path, cwd=tmp_path, expect=0)
        return {id: row["score"] for id, row in rows(tmp_path / "results").items()}

    assert scores_after("class", "late") == scores_after("class") == {"a": 10}
    assert scores_after(shutil.copytree(tmp_path / "class", tmp_path / "class (1)")) == {"a": 10}
    (tmp_path / "late/a.py").rename(tmp_path / "late/b.py")
    assert scores_after("late") == {"a": 8, "b": 10}
    assert scores_after("more/a") == {"a": 9, "b": 10}
