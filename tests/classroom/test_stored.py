"""What an earlier release stored must open whole. Never write tests/stored again; add to it."""

import json
import shutil

import pytest
from support import ROOT, grader, rows

from grader.classroom.journal import Record
from grader.prepare import Frozen
from grader.results import Results
from grader.serialise import from_data, to_json

STORED = ROOT / "tests/stored/format-1"


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    ("kind", "pattern"), [(Results, "results.json"), (Frozen, "cases.json"), (Record, ".graded/*")]
)
def test_every_field_is_read(kind, pattern):
    files = list((STORED / "results").glob(pattern))
    assert files
    for old in (json.loads(file.read_text()) for file in files):
        assert holds(json.loads(to_json(from_data(kind, old))), old)


def test_a_stored_class_is_regraded_with_its_overrides(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    (tmp_path / "late").mkdir()
    said = grader("grade", "late", "-a", "small.yaml", cwd=tmp_path, expect=0).stdout
    found = rows(tmp_path / "results")
    assert {id: row["score"] for id, row in found.items()} == {"first": 10, "second": 9, "third": 0}
    assert found["third"]["excused"] and "Marks that moved:\n  none" in said
