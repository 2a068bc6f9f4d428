"""The examples in the manual work. A block that begins with `# name` is the file of that name."""

import re
import shlex
import sys

import pytest
from support import ROOT, grader, write


def files_in(page):
    text = (ROOT / "docs" / page).read_text()
    blocks = re.findall(r"^```\w+\n# (\S+\.\w+)\n(.*?)^```", text, re.S | re.M)
    assert len(dict(blocks)) == len(blocks)
    return dict(blocks)


@pytest.mark.slow
def test_the_tutorial(tmp_path):
    files = files_in("tutorial.md")
    wrong = files["wrong/ignores_puddles.py"]
    assert set(files) == {
        "problem.py",
        "reference.py",
        "assignment.yaml",
        "wrong/ignores_puddles.py",
    }
    write(tmp_path, files)
    page = (ROOT / "docs/tutorial.md").read_text()
    commands = "".join(re.findall(r"```sh\n(.*?)```", page, re.S)).splitlines()
    said = [grader(*shlex.split(line)[1:], cwd=tmp_path, expect=0).stdout for line in commands]
    assert "1 right and 1 wrong solutions: all as filed" in said[0]

    write(tmp_path, {"s/dry.py": wrong})
    done = grader("check", "s", "-a", ".", "--html", "feedback.html", cwd=tmp_path, expect=1)
    assert "[ignores-puddles]" in done.stdout and "6 / 10" in done.stdout
    assert "Takes the shortest route, wet or dry" in (tmp_path / "feedback.html").read_text()
    for source, status in (wrong, 1), (files["reference.py"], 0):
        kit = write(tmp_path / "kit", {"dry.py": source})
        grader("check.pyz", command=[sys.executable], cwd=kit, expect=status)


ROUTE = """
def route(rows, start, goal):
    routes, seen = [[start]], {start}
    for way in routes:
        r, c = way[-1]
        if (r, c) == goal:
            return way
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and rows[a][b] != "#":
                if (a, b) not in seen:
                    seen.add((a, b))
                    routes.append([*way, (a, b)])
"""
ASSIGNMENT = """
file: route.py
reference: reference.py
problems:
  route: {kind: rules.py, rules: {correct: 4, no-path: 2, frugal: 1}}
"""


@pytest.mark.slow
def test_the_reference(tmp_path):
    files = files_in("api.md")
    assert set(files) == {"rules.py"}
    write(tmp_path, {**files, "assignment.yaml": ASSIGNMENT, "reference.py": ROUTE})

    def check(source, expect=1):
        write(tmp_path, {"s/route.py": source})
        said = grader("check", "s", "-a", ".", cwd=tmp_path, expect=expect).stdout
        return " ".join(said.split())

    assert "7 / 7" in check(ROUTE, expect=0)
    assert "What if the queue runs empty?" in check(ROUTE + "    return [start, goal]\n")
    assert "[gives-up]" in check(
        ROUTE.replace("return way", "return way if len(way) < 6 else None")
    )
    nosy = "    [rows[r][c] for r in range(len(rows)) for c in range(len(rows[0]))]\n    routes, "
    said = check(ROUTE.replace("    routes, ", nosy))
    assert "It looked beyond the walls" in said and "6 / 7" in said
    depth_first = ROUTE.replace("for way in routes:", "while routes and (way := routes.pop()):")
    assert "over twice as long" in check(depth_first)
