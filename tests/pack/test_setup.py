"""What a pack installs, and what happens where it was not installed."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest
from support import RIGHT, ROOT, SMALL, grader, need, small_assignment, write

JAVASCRIPT = (ROOT / "reference/solutions/corn_maze.js").read_text()
WITH_YAML = SMALL.replace("problems:", "packages: [yaml, sqlite3]\nproblems:")


@pytest.fixture
def old_node():
    if not (path := os.environ.get("OLD_NODE")):
        pytest.skip("OLD_NODE does not name a Node older than 20.18")
    return Path(path).parent


def unpacked(root, name):
    grader("pack", "gradescope", "-a", name, "-o", root / "pack.zip", expect=0)
    with zipfile.ZipFile(root / "pack.zip") as archive:
        archive.extractall(root / "source")
    return write(root, {"run_autograder": (root / "source/run_autograder").read_text()})


def graded_before_and_after_setup(root, first_on_path):
    if os.geteuid() or not os.environ.get("CI"):
        pytest.skip("setup.sh installs system packages, so it is run only in CI, as root")
    env = {"PATH": f"{first_on_path}:{os.environ['PATH']}"}
    for script in "run_autograder", "source/setup.sh", "run_autograder":
        grader(script, command=["bash"], cwd=root, env=env, expect=0)
        if script == "run_autograder":
            yield json.loads((root / "results/results.json").read_text())


def test_an_old_node_is_our_failure(tmp_path, old_node):
    write(tmp_path, {"corn_maze.js": JAVASCRIPT})
    done = grader("check", tmp_path, "-a", "corn-maze", env={"PATH": str(old_node)}, expect=3)
    assert "too old; install nodejs 22.8 or later" in " ".join(done.stdout.split())


def test_the_workflow_installs_node_and_the_distribution_of_a_package(tmp_path):
    both = WITH_YAML.replace("file: hwk5.py", "file: [hwk5.py, hwk5.js]")
    grader("pack", "github", "-a", small_assignment(tmp_path, both), "-o", tmp_path / "a", expect=0)
    workflow = tmp_path / "a/.github/workflows/check.yml"
    assert '/packages" PyYAML\n' in workflow.read_text() and "setup-node" in workflow.read_text()
    subprocess.run([need("actionlint", in_ci=False), workflow], check=True)


def test_a_package_that_pip_cannot_install_is_refused(tmp_path):
    path = small_assignment(tmp_path, WITH_YAML.replace("yaml,", "homemade,"))
    own = write(tmp_path / "own", {"homemade.py": ""})
    env = {"PYTHONPATH": f"{own}{os.pathsep}{ROOT}"}
    done = grader("pack", "gradescope", "-a", path, "-o", tmp_path / "a.zip", env=env, expect=2)
    assert "homemade, which pip did not install" in done.stderr


@pytest.mark.slow
def test_setup_gets_a_node_that_works(tmp_path, old_node):
    root = write(unpacked(tmp_path, "corn-maze"), {"submission/corn_maze.js": JAVASCRIPT})
    before, after = graded_before_and_after_setup(root, old_node)
    assert before["extra_data"]["status"] == "error" and after["score"] == 10


@pytest.mark.slow
def test_setup_installs_a_package_where_pip_may_not_change_the_system(tmp_path):
    root = unpacked(tmp_path, small_assignment(tmp_path, WITH_YAML))
    write(root, {"submission/hwk5.py": f"import yaml\nassert yaml.safe_load('1') == 1\n{RIGHT}"})
    # Debian's own Python is marked as PEP 668 says. -S hides any PyYAML that it already has.
    python = need("/usr/bin/python3")
    script = f'#!/bin/sh\n[ "$1" = -m ] || set -- -S "$@"\nexec {python} "$@"\n'
    (write(tmp_path, {"bin/python3": script}) / "bin/python3").chmod(0o755)
    before, after = graded_before_and_after_setup(root, tmp_path / "bin")
    assert before["extra_data"]["status"] == "error" and after["score"] == 10
