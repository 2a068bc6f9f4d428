import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import RIGHT, ROOT, grader, rows, small_assignment, write

PYTEST = sys.executable, "-m", "pytest", "-q"
STACK = f"--grade={ROOT / 'submissions/stack_for_queue'}"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "nowhere"], "nowhere: no such file or folder"),
        (["grade", "nowhere"], "nowhere: no such file or folder"),
        (["grade", "."], "holds no submission"),
        (
            ["check", "-a", "maze"],
            "no such assignment. Give a YAML file, or one of corn-maze, grid-judge, hwk5, mazes",
        ),
        (["grade", ".", "-j", "0"], "--jobs"),
        (["gallery", "-o", "."], "is a directory"),
        (["mark"], "No such command"),
    ],
)
def test_wrong_usage_is_exit_2(tmp_path, arguments, cause):
    assert cause in grader(*arguments, cwd=tmp_path, expect=2).stderr


def test_check_json_has_the_public_fields(tmp_path):
    done = grader(
        "check", "--json", tmp_path / "r.json", cwd=ROOT / "submissions/stack_for_queue", expect=1
    )
    data = json.loads((tmp_path / "r.json").read_text())
    assert (data["format"], data["assignment"], data["seed"]) == (1, "mazes", 0)
    (row,) = data["submissions"]
    assert [row[key] for key in ("id", "status", "score", "max_score")] == [
        "stack_for_queue",
        "graded",
        17,
        20,
    ]
    rule = row["problems"][-1]["rules"][0]
    assert (rule["name"], rule["passed"], rule["diagnosis"]) == (
        "shortest",
        False,
        "stack-for-queue",
    )
    assert 0 < rule["failed"] < rule["cases"]
    assert rule["counterexample"]["expected"] < rule["counterexample"]["got"]
    assert "Steps from S" in done.stdout and len(done.stdout.splitlines()) < 40


def test_nothing_to_check_is_exit_1(tmp_path):
    assert "There is no hwk5.py here" in grader("check", cwd=tmp_path, expect=1).stdout


def test_any_locale_gives_the_same_results(tmp_path):
    write(tmp_path, {"class/Zoë 李 [2]/hwk5.py": "# é\n" + RIGHT, "class/broken.zip": "PK"})
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    grader("grade", "class", "-a", small_assignment(tmp_path), cwd=tmp_path, env=env, expect=0)
    found = rows(tmp_path / "results")
    assert (
        found["Zoë 李 [2]"]["score"] == 10
        and (tmp_path / "results/students/Zoë_李__2_.html").exists()
    )
    assert found["broken"]["status"] == "missing" and "broken zip" in found["broken"]["flags"][0]


@pytest.mark.slow
def test_the_plugin_gives_one_test_for_each_rule(tmp_path):
    listed = grader(STACK, "--collect-only", command=PYTEST, cwd=tmp_path, expect=0).stdout
    assert "maze_path::wall-raises\n" in listed and "15 tests" in listed
    assert (
        "1 passed"
        in grader(STACK, "maze_path::wall-raises", command=PYTEST, cwd=tmp_path, expect=0).stdout
    )
    options = "-k", "shortestWalk", "-x", "--junitxml=out.xml"
    said = grader(STACK, *options, command=PYTEST, cwd=tmp_path, expect=1).stdout
    assert "1 failed, 11 deselected" in said and "Steps from S" in said and "grader/" not in said
    assert "[stack-for-queue]" in ElementTree.parse(tmp_path / "out.xml").find("*/*/failure").text
    assert (
        "no such assignment"
        in grader(STACK, "--assignment=x", command=PYTEST, cwd=tmp_path, expect=2).stdout
    )


def test_without_grade_the_plugin_imports_nothing_more(tmp_path):
    light = {"grader", "grader.pytest_plugin"}
    ours = "{name for name in sys.modules if name.startswith('grader')}"
    write(
        tmp_path,
        {"test_a.py": f"import sys\ndef test(): assert {ours} == {light}"},
    )
    grader(command=PYTEST, cwd=tmp_path, expect=0)


@pytest.mark.parametrize("command", ["check", "grade"])
def test_cached_cases_and_no_marks_by_hand_need_no_slow_package(tmp_path, command):
    write(tmp_path, {"class/ada/hwk5.py": RIGHT})
    given, python = small_assignment(tmp_path), [sys.executable, "-Ximporttime", "-m", "grader"]
    grader("check", "class/ada", "-a", given, cwd=tmp_path, expect=0)
    work = "class" if command == "grade" else "class/ada"
    said = grader(command, work, "-a", given, command=python, cwd=tmp_path, expect=0).stderr
    imported = {line.split()[-1] for line in said.splitlines()}
    assert "click" in imported and not imported & {"hypothesis", "pydantic", "yaml"}


@pytest.mark.slow
def test_installed_from_a_git_url_it_grades_with_the_checkout_gone(tmp_path):
    """pip builds a wheel on the way, so this tests that too."""
    checkout, site = tmp_path / "checkout", tmp_path / "site"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "tests", "results"))
    commit = "git -c user.name=a -c user.email=a@example.invalid commit -qm a"
    subprocess.run(f"git init -q && git add . && {commit}", shell=True, cwd=checkout, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, f"git+{checkout.as_uri()}"], check=True)
    shutil.rmtree(checkout)
    write(tmp_path, {"class/a/hwk5.py": RIGHT})
    installed = {
        "command": [sys.executable, site / "bin/grader"],
        "cwd": tmp_path,
        "env": {"PYTHONPATH": str(site)},
    }
    grader("grade", "class", **installed, expect=0)
    assert rows(tmp_path / "results")["a"]["score"] == 20
    (site / "grader/data/templates/gallery/page.html").unlink()  # to show whose files it is using
    grader("gallery", "-o", "g.html", **installed, expect=3)
