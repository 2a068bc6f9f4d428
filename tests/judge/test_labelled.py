"""Every labelled solution must lose just the rules that its label names.

`make seeds` runs this file on other random cases.
"""

import re

import pytest
from support import ROOT, assignment, before_each, lost, rows

from grader.verify.known import read_verdicts

FOLDERS = "reference/wrong", "tests/unseen/second", "tests/unseen/third", "tests/unseen/fourth"
LABELS = {
    f"{folder}/{name}": verdict
    for folder in FOLDERS
    for name, verdict in read_verdicts(ROOT / folder / "verdicts.yaml").items()
}
SAMPLE = read_verdicts(ROOT / "submissions/.verdicts.yaml")
# These are true of a mistake without naming it.
FAMILIES = {None, "not-shortest", "too-slow", "remembers"}
# Labelled `other`, and given a name that was then checked against the code.
ALSO_TRUE = {
    "path_stub.py": "not-started",
    "dist_always_raises.py": "not-started",
    "path_assumes_border.py": "off-the-edge",
    "walk_one_column.py": "off-the-edge",
    "same_square_before_wall_check.py": "no-wall-check",
    "subtle_same_square_before_wall_check.py": "no-wall-check",
    "corner_not_entered_from_below.py": "edge-off-limits",
    "asserts_free_ends.py": "wrong-error",
    "visited_forgets_given_path.py": "ignores-path",
    "flat_index_crosses_rows.py": "wraps-round",
}
# Given their family, or no name.
UNNAMED = {
    "dist_close_points_shortcut.py",
    "walk_bidirectional_stops_early.py",
    "level_list_with_repeats.py",
    "subtle_stride_of_twenty.py",
}
# Their faults show only on long routes or large numbers.
NEED_ROOM = """
    depth_cap step_cap keys_collide queue_size_limit marks_late marked_when_served depth_guard
    run_together big_number too_few_sweeps bounded_queue after_dequeue never_filled never_marks
    numbers_clash inadmissible with_repeats few_sweeps infinity_is_99 stride_of_twenty
"""


@pytest.mark.parametrize("file", LABELS)
def test_a_one_problem_solution(judge, file, seed):
    verdict, source, name = LABELS[file], (ROOT / file).read_text(), file.rpartition("/")[2]
    filed = {name.partition("/")[0] for name in verdict.fails}
    defined = [
        p.name
        for p in assignment().problems
        if any(re.search(rf"^(def )?{n}\b", source, re.M) for n in p.names)
    ]
    result = judge(source, only=filed or defined[-1:], seed=seed)
    assert len(result.problems) == 2
    assert set(verdict.fails) <= lost(result) <= {*verdict.fails, *verdict.may_lose}

    failed = [rule for _, rule in result.failures()]
    named = {rule.diagnosis for rule in failed} - FAMILIES
    assert named <= {verdict.mistake, ALSO_TRUE.get(name)}
    if verdict.mistake not in ("", "other") and name not in UNNAMED:
        assert named == {verdict.mistake}
    for shown in (rule.counterexample for rule in failed):
        assert shown.expected_text != shown.got_text
        assert len("".join(shown.maze)) <= 35 or any(word in name for word in NEED_ROOM.split())


def test_a_lone_wrong_path_is_not_taken_for_another_way_to_say_none(judge):
    source = before_each(
        "maze_path", "if str(args[0]) == ' @ ' and not args[1].x: return args[1:3]"
    )
    ((_, failed),) = judge(source, only=("maze_path",)).failures()
    assert (failed.name, failed.diagnosis) == ("no-path", None)


def test_the_known_right_solutions(judge, seed):
    """`grader verify` is tested on all of them with the usual seed."""
    files = sorted((ROOT / "reference/right").glob("*.py"))
    assert len(files) >= 20
    for file in files if seed else files[:2]:
        assert judge(file.read_text(), seed=seed).score == 20, file


@pytest.mark.parametrize("student", SAMPLE)
def test_the_sample_class(sample_results, student):
    verdict, row = SAMPLE[student], rows(sample_results)[student]
    assert row["status"] == verdict.status
    assert lost(row) == set(verdict.fails)
    if verdict.mistake:
        diagnoses = {rule["diagnosis"] for p in row["problems"] for rule in p["rules"]}
        assert diagnoses == {None, verdict.mistake}


def test_everyone_in_the_sample_class_has_a_verdict(sample_results):
    assert set(rows(sample_results)) == set(SAMPLE)
