"""Machines that cannot confine. A seccomp filter of the test's own makes the real call fail."""

import json
import sys
import textwrap

import pytest
from support import RIGHT, assignment, grader, need, rows, small_assignment, write

from grader.classroom.pool import work_through
from grader.intake.submission import Submission
from grader.languages import new_launcher
from grader.one_student import grade_submission
from grader.sandbox import process

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is confined")

ALL = {"process", "memory", "files", "system-calls"}
# The call that fails, the protection that is then lost, and a word of the refusal.
FAULTS = {
    "no-landlock": ("'landlock_create_ruleset'", "files", "Landlock"),
    "no-landlock-rule": ("'landlock_add_rule'", "files", "Landlock"),
    "landlock-refused-at-last": ("'landlock_restrict_self'", "files", "Landlock"),
    "no-seccomp": ("'prctl', Arg(0, EQ, 22)", "system-calls", "seccomp"),
    "no-memory-limit": ("'prlimit64', Arg(1, EQ, 9), Arg(2, NE, 0)", "memory", "setrlimit"),
}


def failing(fault):
    """Python that makes the call fail, in its own process and in all that it starts."""
    return f"""
import errno
from pyseccomp import ALLOW, EQ, ERRNO, NE, Arg, SyscallFilter
calls = SyscallFilter(ALLOW)
calls.add_rule(ERRNO(errno.EPERM), {FAULTS[fault][0]})
calls.load()
"""


def grader_with(code):
    return sys.executable, "-c", f"{code}\nfrom grader import cli\ncli.main()"


def grade_arguments(folder, source=RIGHT):
    write(folder, {"class/a/hwk5.py": source, "class/b/hwk5.py": source + "\nb = 1\n"})
    return "grade", "class", "-j", "2", "-a", small_assignment(folder)


def leaves(mark):
    """Right work, which makes a file if it is run where nothing keeps it from that."""
    mark.parent.mkdir()
    mark.parent.chmod(0o777)
    return f"{RIGHT}\nimport os\nos.close(os.open({str(mark)!r}, os.O_CREAT | os.O_WRONLY))\n"


@pytest.mark.parametrize("fault", FAULTS)
def test_grade_refuses_and_writes_nothing(tmp_path, fault):
    arguments = grade_arguments(tmp_path)
    before = set(tmp_path.rglob("*"))
    unfetched = {"MAZE_GRADER_CACHE": str(tmp_path / "cache")}
    command = grader_with(failing(fault))
    done = grader(*arguments, command=command, cwd=tmp_path, env=unfetched, expect=2)
    assert "`grader fetch`" in done.stderr
    assert FAULTS[fault][2] in done.stderr and "--sandbox none" in done.stderr
    assert done.stderr.count("Nothing would stop it") == 1
    assert set(tmp_path.rglob("*")) == before


def test_the_refusal_names_what_to_install_or_the_system(tmp_path):
    arguments = *grade_arguments(tmp_path), "--sandbox", "kernel"
    for code, words in (
        ("import sys; sys.modules['pyseccomp'] = None", "apt install libseccomp2"),
        ("import sys, grader.cli.grade; sys.platform = 'darwin'", "this is not Linux"),
    ):
        assert words in grader(*arguments, command=grader_with(code), cwd=tmp_path, expect=2).stderr


def test_an_unconfined_mark_says_so_until_a_confined_run_replaces_it(tmp_path):
    arguments, results = grade_arguments(tmp_path), tmp_path / "results"
    said = "2 of 2 submissions was run unconfined: nothing stopped it from using the network"
    for command in grader_with(failing("no-seccomp")), None:  # the second run grades nobody
        done = grader(*arguments, "--sandbox", "none", command=command, cwd=tmp_path, expect=0)
        assert done.stdout.count(said) == 1 and said in (results / "index.html").read_text()
        row = rows(results)["a"]
        assert (row["score"], set(row["protections"])) == (10, ALL - {"system-calls"})
    assert "unconfined" not in grader(*arguments, cwd=tmp_path, expect=0).stdout
    assert set(rows(results)["a"]["protections"]) == ALL


@pytest.mark.parametrize("fault", FAULTS)
def test_check_goes_on_with_the_rest(tmp_path, fault):
    write(tmp_path, {"hwk5.py": RIGHT})
    arguments = "check", "-a", small_assignment(tmp_path), "--json", "out.json"
    done = grader(*arguments, command=grader_with(failing(fault)), cwd=tmp_path, expect=0)
    (result,) = json.loads((tmp_path / "out.json").read_text())["submissions"]
    assert set(result["protections"]) - {"unprivileged-user"} == ALL - {FAULTS[fault][1]}
    assert "was run unconfined" in done.stdout


def break_workers(monkeypatch, fault, when="from the start"):
    code = failing(fault)
    if when == "after the trial":
        code = f"""
from grader.sandbox.worker import main
def fork_on_request(*given, real=main.fork_on_request):
{textwrap.indent(code, "    ")}
    return real(*given)
main.fork_on_request = fork_on_request
"""
    start = "from grader.sandbox.worker.main import main"
    monkeypatch.setattr(process, "_BOOT", process._BOOT.replace(start, f"{code}\n{start}"))


def work(file, source):
    return Submission("a", file=file, main=file, sources={file: source})


@pytest.mark.parametrize("processes", [1, 2])
def test_a_worker_without_a_required_protection_runs_nothing(tmp_path, monkeypatch, processes):
    # As root, the worker would become another user, who could not reach the mark.
    monkeypatch.setattr(process, "_BOOT", "import os; os.geteuid = lambda: 1\n" + process._BOOT)
    jobs, given = [work("hwk5.py", leaves(mark := tmp_path / "open/ran"))] * 2, assignment()
    break_workers(monkeypatch, "landlock-refused-at-last")
    for _, result in list(work_through(grade_submission, iter(jobs), given, processes, "auto")):
        assert (result.status, result.score) == ("error", None)
        assert "could not be confined: Landlock" in result.flags[0]
    assert not mark.exists()
    list(work_through(grade_submission, iter(jobs[:1]), given, processes, "none"))
    assert mark.exists()


LANGUAGES = {
    "python": ("mazes", "hwk5.py", "x = 1", "python3"),
    "python-program": ("grid-judge", "main.py", "print(1)", "python3"),
    "c": ("grid-judge", "main.c", "int main(void) { return 0; }", "cc"),
    "java": ("grid-judge", "Main.java", "class Main {}", "javac"),
    "javascript": ("corn-maze", "corn_maze.js", "let x = 1;", "node"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_protection_that_is_refused_later_is_our_fault(monkeypatch, language):
    name, file, source, tool = LANGUAGES[language]
    need(tool)
    given = assignment(name)
    break_workers(monkeypatch, "no-seccomp", "after the trial")
    with new_launcher() as launcher:
        result = grade_submission(work(file, source), given, launcher)
    assert (result.status, result.score) == ("error", None)
    assert "worker" in result.flags[0]
