"""The faulty line and the debugger in JavaScript, Java, C and C++."""

import json

import pytest
from playwright.sync_api import expect
from support import ROOT, grader, need, write

EIGHT_WAYS = ROOT / "testcases/examples/eight-ways"
# The tool, the assignment, the name to hand in, and a right solution.
SOLUTIONS = {
    "js": ("node", "corn-maze", "corn_maze.js", ROOT / "reference/solutions/corn_maze.js"),
    "c": ("cc", "grid-judge", "main.c", ROOT / "reference/grid/right/breadth_first_malloc.c"),
    "cpp": ("c++", EIGHT_WAYS, "solution.cpp", EIGHT_WAYS / "right/queue_of_pairs.cpp"),
    "java": ("javac", EIGHT_WAYS, "Solution.java", EIGHT_WAYS / "right/array_deque.java"),
}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def exhaustive(*values):
    return pytest.param(*values, marks=pytest.mark.exhaustive)


def check_with(folder, language, right, wrong):
    """What `check` says, its suspects, and the line that was changed."""
    tool, assignment, name, solution = SOLUTIONS[language]
    need(tool)
    source = solution.read_text()
    write(folder, {f"work/{name}": source.replace(right, wrong, 1)})
    options = "-a", assignment, "--json", "results.json", "--html", "page.html"
    said = grader("check", "work", *options, cwd=folder, expect=1).stdout
    (result,) = json.loads((folder / "results.json").read_text())["submissions"]
    suspects = [it for problem in result["problems"] for it in problem["suspects"]]
    return " ".join(said.split()), suspects, source[: source.index(right)].count("\n") + 1


@pytest.mark.parametrize(
    ("language", "right", "wrong", "variable"),
    [
        ("js", "queue.shift()", "queue.pop()", "queue"),
        slow("c", "k < 4", "k < 3", "head"),
        exhaustive("cpp", "min(row + 2, n)", "min(row + 1, n)", "waiting"),
        slow("java", "pollFirst", "pollLast", "queue"),
    ],
)
def test_the_line_is_proved_and_the_debugger_steps_to_it(
    visit, tmp_path, language, right, wrong, variable
):
    said, (suspect,), line = check_with(tmp_path, language, right, wrong)
    assert (suspect["line"], suspect["verified"]) == (line, True)
    assert f"A small change to line {line} makes this pass" in said
    page = visit(tmp_path / "page.html", viewport={"width": 1280, "height": 800})
    panel = page.locator("#first .debugger")
    panel.get_by_role("button", name="Go to the suspect line").click()
    expect(panel.locator(".current")).to_contain_text(wrong)
    expect(panel.locator(".variables")).to_contain_text(f"{variable} = ")
    assert panel.bounding_box()["height"] <= 800


@pytest.mark.parametrize(
    ("language", "statement", "lines"),
    [
        ("js", "queue.push([r, c]);", {14, 15, 16}),
        exhaustive("cpp", "waiting.pop();", {10, 11, 12, 13}),
    ],
)
def test_a_missing_statement_is_said_to_be_missing(tmp_path, language, statement, lines):
    said, (suspect,), _ = check_with(tmp_path, language, statement, "")
    assert suspect["line"] in lines and "Something is missing just" in said
    assert "A small change to line" not in said


@pytest.mark.slow
def test_endless_code_shows_the_squares_that_it_keeps_reading(visit, tmp_path):
    said, (suspect,), line = check_with(tmp_path, "js", " && steps[r][c] === undefined", "")
    assert "A typical solution needs under" in said and "ran out of time" not in said
    assert suspect["line"] == line
    panel = visit(tmp_path / "page.html").locator("#first .debugger")
    expect(panel.locator(".repeats")).to_contain_text("the more often your code looked at it")
    expect(panel.locator(".repeats .repeat").first).to_be_visible()
    expect(panel.locator(".cut")).to_contain_text("from the start of the run")


@pytest.mark.slow
def test_a_read_off_the_grid_is_drawn_outside_it(visit, tmp_path):
    said, (suspect,), line = check_with(tmp_path, "js", "r >= 0 && ", "")
    assert f"Your code crashes at line {line + 1}" in said and suspect["line"] in (line, line + 1)
    panel = visit(tmp_path / "page.html").locator("#first .debugger")
    panel.get_by_role("slider").press("End")
    expect(panel.locator(".outside")).to_be_visible()
    expect(panel.locator(".read").first).to_have_attribute("cy", "-1")


def test_infinity_keeps_its_name_in_javascript(tmp_path):
    said, _, _ = check_with(tmp_path, "js", "return -1", "return Infinity")
    assert "Infinity" in said and " inf " not in said


@pytest.mark.slow
def test_a_crash_comes_with_the_warning_that_explains_it(tmp_path):
    said, (suspect,), line = check_with(tmp_path, "c", "&n", "n")
    assert f"Fix first: Your code crashes at line {line}" in said and suspect["line"] == line
    assert said.index("expects argument of type") < said.index("Score")


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        # It has no semicolons, and reads a square with `?.`.
        ("wrong/counts_squares.js", "return longer.length", "return longer.length"),
        # Its `switch` has the brace on the next line.
        slow("right/snake_case_name.js", "[r, c - 1]", "[r, c + 1]"),
    ],
)
def test_the_line_is_found_in_other_styles_of_javascript(tmp_path, solution, right, wrong):
    need("node")
    source = (ROOT / "reference/javascript" / solution).read_text()
    write(tmp_path, {"work/corn_maze.js": source.replace(right, wrong, 1)})
    said = grader("check", "work", "-a", "corn-maze", cwd=tmp_path, expect=1).stdout
    line = source[: source.index(right)].count("\n") + 1
    assert f"A small change to line {line} makes this pass" in " ".join(said.split())
