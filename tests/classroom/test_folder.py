"""Nothing in a results folder is lost to a second run, or to a damaged record."""

import json

import pytest
from support import RIGHT, grader, rows, small_assignment, write, wrong

from grader.classroom.lock import locked


def test_a_second_run_into_one_folder_is_refused(tmp_path):
    write(tmp_path, {"class/a/hwk5.py": RIGHT})
    arguments = "grade", "class", "-a", small_assignment(tmp_path)
    with locked(tmp_path / "results"):
        assert "results: another run" in grader(*arguments, cwd=tmp_path, expect=2).stderr
    assert not (tmp_path / "results/results.json").exists()
    grader(*arguments, cwd=tmp_path, expect=0)


@pytest.mark.slow
def test_a_damaged_record_stops_the_run_and_says_whose_it_is(tmp_path):
    write(tmp_path, {"class/a/hwk5.py": wrong("walk_none_for_unreachable"), "late/a.py": RIGHT})
    options, out = ("-a", small_assignment(tmp_path)), tmp_path / "results"
    grader("grade", "class", "late", *options, cwd=tmp_path, expect=0)
    (record,) = out.glob(".graded/*.json")
    whole = record.read_text()
    for path, damaged in ("class", whole[:99]), ("late", json.dumps({"format": 1, "versions": []})):
        record.write_text(damaged)
        said = grader("grade", path, *options, cwd=tmp_path, expect=2).stderr
        assert f"{record.name}: the saved work of a is damaged" in said
        assert rows(out)["a"]["score"] == 10 and record.read_text() == damaged
    record.unlink()
    grader("grade", "class", "late", *options, cwd=tmp_path, expect=0)
    assert rows(out)["a"]["score"] == 10
