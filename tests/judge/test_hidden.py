import json
import sys
import zipfile

import pytest
from support import SMALL, before_each, grader, rows, small_assignment, write

HIDDEN = SMALL + '      - {maze: "S.......E", name: the secret one, hidden: true}\n'
# It fails only on the hidden case, and tries to tell what that was.
TELLS = before_each(
    "shortestWalk", "if len(''.join(args[0])) == 9:\n    print(args)\n    raise ValueError(args)"
)
# It keeps what it has seen, and tells it when it fails a public case.
KEEPS = before_each(
    "shortestWalk",
    """
    import sys
    sys.kept = [*getattr(sys, "kept", []), "".join(args[0])]
    if "#" in sys.kept[-1]:
        print(set(sys.kept))
        raise ValueError(set(sys.kept))
    """,
)


@pytest.mark.parametrize("source", [TELLS, KEEPS], ids=["tells", "keeps"])
def test_a_hidden_case_reaches_no_student(tmp_path, source):
    path = small_assignment(tmp_path, HIDDEN)
    write(tmp_path, {"class/a/hwk5.py": source})
    files = "--html", "a.html", "--json", "a.json", "--junit", "a.xml"
    done = grader("check", "class/a", "-a", path, *files, cwd=tmp_path, expect=1)
    grader("grade", "class", "-a", path, cwd=tmp_path, expect=0)
    for name in *files[1::2], "results/students/a.html":
        assert "......." not in (tmp_path / name).read_text() + done.stdout
    assert ("hidden case" in done.stdout) == (source is TELLS)


def test_the_instructor_sees_it_and_so_does_a_student_if_the_assignment_says_so(tmp_path):
    write(tmp_path, {"class/a/hwk5.py": TELLS})
    grader("grade", "class", "-a", small_assignment(tmp_path, HIDDEN), cwd=tmp_path, expect=0)
    assert "......." in json.dumps(rows(tmp_path / "results"))
    shown = small_assignment(tmp_path, HIDDEN + "show_hidden: true\n")
    assert "Call:" in grader("check", "class/a", "-a", shown, cwd=tmp_path, expect=1).stdout


def test_a_kit_has_no_hidden_case_and_says_that_the_public_checks_passed(tmp_path):
    path = small_assignment(tmp_path, HIDDEN + "show_hidden: true\n")
    grader("pack", "student", "-a", path, "-o", tmp_path / "kit", expect=0)
    with zipfile.ZipFile(tmp_path / "kit/check.pyz") as kit:
        cases = kit.read("grader/data/assignment.json").decode()
    assert "secret" not in cases and "........." not in cases
    kit = write(tmp_path / "kit", {"hwk5.py": TELLS})
    done = grader(cwd=kit, command=(sys.executable, "check.pyz"), expect=0)
    assert "The public checks passed" in done.stdout
