"""Right work keeps its marks, and wrong work does not."""

from dataclasses import replace
from random import Random

import pytest
from support import (
    RIGHT,
    ROOT,
    SMALL,
    assignment,
    before_each,
    grader,
    lost,
    rows,
    rule,
    small_assignment,
    write,
)

from grader.verify.extremes import extremes

WALK = (ROOT / "reference/solutions/corn_maze.py").read_text()
GRID = (ROOT / "reference/solutions/grid_program.py").read_text()
POINTS = """
def shortestWalk(maze):
    text = "".join(maze)
    (a, b), (c, d) = (divmod(text.index(letter), len(maze[0])) for letter in "SE")
    return {}
"""


@pytest.mark.parametrize(
    "answer",
    [
        "maze",
        "len(maze)",
        "maze[0]",
        "len(text) - 1",
        "text.count('.')",
        "text.count('#') or -1",
        "abs(a - c) + abs(b - d)",
        "-1 if '#' in text else abs(a - c) + abs(b - d)",
        "text.index('E') - text.index('S')",
        "__import__('random').randint(-1, 30)",
        "hash(text) % 100",
    ],
)
def test_code_that_looks_for_no_route_earns_nothing(judge, answer):
    assert judge(POINTS.format(answer), name="corn-maze").score == 0


@pytest.mark.parametrize("answer", ["[p, q]", "[p] + M.free_neighbors(p)", "M.grid"])
def test_nor_does_a_path_that_was_not_looked_for(judge, answer):
    source = f"def maze_path(M, p, q, path=None):\n    return {answer}\n"
    assert judge(source, only=("maze_path",)).problems[-1].score == 0


@pytest.mark.parametrize("answer", ["n + 1", "2 * n", "str(n)", "[n]"])
def test_a_search_that_is_always_wrong_keeps_its_other_rules(judge, answer):
    source = f"{WALK}\nw = shortestWalk\ndef shortestWalk(m):\n    n = w(m)\n    return {answer}\n"
    assert lost(judge(source, name="corn-maze")) == {
        "shortestWalk/shortest",
        "shortestWalk/unreachable",
    }


def test_notes_that_are_kept_for_one_maze_object_are_not_repeatable(judge):
    source = RIGHT.replace(
        "    so_far = [p] if path is None else path\n",
        "    so_far = [p] if path is None else path\n"
        "    if LAST[0] is not M:\n        LAST[:] = [M]\n"
        "    if so_far[-1] in LAST[1:]:\n        return None\n"
        "    LAST.append(so_far[-1])\n",
    )
    result = judge(source + "LAST = [None]\n", only=("maze_path",))
    assert lost(result) == {"maze_path/repeatable"}
    assert rule(result, "maze_path/repeatable").counterexample.script.count("Maze(") == 1


@pytest.mark.parametrize(
    ("code", "is_a_change"),
    [
        ("__import__('random').shuffle(M.neighbor_disps)", True),
        ("M.neighbor_disps.reverse(); M.neighbor_disps.reverse()", True),
        ("type(M).neighbor_disps = M.neighbor_disps[::-1]", True),
        ("a, _, b, _ = M.neighbor_disps; a.x, b.x = b.x, a.x", True),
        ("__import__('random').shuffle(M.neighbor_disps[:])", False),
    ],
)
def test_what_a_maze_shares_with_its_class_is_a_part_of_it(judge, code, is_a_change):
    source = RIGHT.replace("    so_far = ", f"    if path is None:\n        {code}\n    so_far = ")
    assert lost(judge(source, only=("maze_path",))) == set(
        ["maze_path/maze-unchanged"] * is_a_change
    )


LOOPS_ONCE_IT_HAS_BEEN_CALLED = (
    before_each("shortestWalk", "while CALLS: pass\nCALLS.append(1)") + "\nCALLS = []\n"
)


@pytest.mark.parametrize("demo", ["", "shortestWalk(['SE'])\n"], ids=["a case", "its own demo"])
def test_a_loop_that_only_an_earlier_call_brings_about_costs_repeatable_alone(judge, demo):
    result = judge(LOOPS_ONCE_IT_HAS_BEEN_CALLED + demo, only=["shortestWalk"])
    assert lost(result) == {"shortestWalk/repeatable"}


def test_the_untouched_starter_earns_only_its_name_and_loading(judge):
    starter = (ROOT / "testcases/starters/hwk5/hwk5.py").read_text()
    result = judge(starter, name="hwk5")
    assert (result.score, result.flags) == (2, ("This is the starter, with no code added.",))
    assert judge(starter.replace("# Name:", "# Name: A Student"), name="hwk5").score == 3


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "cap",
    [
        "min(filter(lambda n: n < 38, found), default='No solution')",
        pytest.param(
            "min(found, default='No solution') if len(found) < 300 else 0", marks=pytest.mark.slow
        ),
    ],
)
def test_the_grid_suite_reaches_the_extremes(judge, cap):
    source = GRID.replace('min(lengths(free, 1, 1, n - 2), default="No solution")', cap).replace(
        "    print(", "    found = lengths(free, 1, 1, n - 2)\n    print("
    )
    assert lost(judge(source, name="grid-judge")) == {"grid/shortest"}


def test_the_extremes_hold_a_longer_route_than_any_case():
    (exercise,) = assignment("grid-judge").problems
    short = replace(exercise, cases=tuple(case for case in exercise.cases if case.expected < 20))
    assert any(len(maze.route("S", "E") or ()) > 34 for maze in extremes(short, Random(0)))


@pytest.mark.exhaustive
def test_the_search_for_a_missing_case_looks_at_the_extremes(tmp_path):
    rows = ["#" * 10, "#S.......#", *["########.#"] * 6, "########E#", "#" * 10]
    own = "extends: grid-judge\nproblems:\n  grid: {suite: few.yaml}\n"
    few = f"cases: [{{maze: {rows}}}, {{maze: ['####', '#S##', '##E#', '####']}}]"
    capped = GRID.replace("return [0]", "return [0] * (len(PATH) < 34)").replace(
        "    free.remove((row, column))", "    free.remove((row, column)); PATH.append(0)"
    )
    capped = "PATH = []\n" + capped.replace("    free.add(", "    PATH.pop(); free.add(")
    write(tmp_path, {"own.yaml": own, "few.yaml": few, "s/main.py": capped})
    done = grader("verify", "own.yaml", "--suspect", "s/main.py", cwd=tmp_path, expect=1)
    assert int(done.stdout.partition("expected: ")[2].split()[0]) >= 34


OWN = "file: f.py\nreference: ref.py\nproblems:\n  f:\n    kind: field\n    rules: {correct: 1}\n"


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["'.' * 300 + 'x'", "'.' * 10**6"])
def test_long_text_is_compared_whole(tmp_path, answer):
    code = "def f(rows):\n    return str(rows) + {}\n".format
    files = {"a.yaml": OWN + "    random: {}", "ref.py": code("'.' * 301"), "s/f.py": code(answer)}
    said = grader("check", "s", "-a", "a.yaml", cwd=write(tmp_path, files), expect=1).stdout
    assert ("enormous" in said) == ("10**6" in answer)


def test_an_open_case_runs_where_speed_is_no_rule(tmp_path):
    room = ["S.....", *["......"] * 4, "##...E"]
    cases = f'    cases: [{{maze: "S.E"}}, {{maze: "S#E"}}, {{maze: {room}, turned: false}}]'
    count = "def f(rows):\n    return ''.join(rows).count('#'){}\n".format
    files = {"a.yaml": OWN + cases, "ref.py": count(""), "s/f.py": count(" * (len(rows) < 6)")}
    grader("check", "s", "-a", "a.yaml", cwd=write(tmp_path, files), expect=1)


@pytest.mark.slow
def test_dropping_efficient_still_lets_every_route_be_tried(tmp_path):
    own = "extends: corn-maze\npoints: 8\nproblems:\n  shortestWalk: {rules: {efficient: null}}"
    slow = (ROOT / "reference/wrong/walk_every_route.py").read_text()
    write(tmp_path, {"own.yaml": own, "s/corn_maze.py": slow})
    grader("check", "s", "-a", "own.yaml", cwd=tmp_path, expect=0)


WALL_COUNT = """
from grader import Problem, answers, given, mazes

problem = Problem(
    "walls(rows)",
    given={"rows": given.Strings()},
    answer=answers.Equal(),
    mazes=mazes.scattered((1, 6), walls=(0.1, 0.5)),
    rule=("count", "Counts the walls"),
    large=lambda maze: maze.area > 20,
)


@problem.rule("full-size", "Counts them in a maze of the full size")
def is_full_size(maze):
    return maze.area == 36
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hangs_when", "verdicts"),
    [
        ("False", [True, True, True]),
        ("area > 20", [True, None, False]),
        ("20 < area < 36", [True, True, False]),
    ],
)
def test_a_rule_of_large_cases_alone_passes_only_if_one_is_answered(tmp_path, hangs_when, verdicts):
    count = (
        "def walls(rows):\n    area = len(rows) * len(rows[0])\n"
        "    while {}:\n        pass\n    return ''.join(rows).count('#')\n"
    ).format
    own = (
        "file: f.py\nreference: ref.py\nproblems:\n  walls:\n    kind: problem.py\n"
        "    rules: {count: 1, full-size: 1, efficient: 1}\n"
    )
    files = {"a.yaml": own, "problem.py": WALL_COUNT, "ref.py": count("False")}
    write(tmp_path, {**files, "class/s/f.py": count(hangs_when)})
    grader("grade", "class", "-a", "a.yaml", "-o", "out", cwd=tmp_path, expect=0)
    (student,) = rows(tmp_path / "out").values()
    assert [rule["passed"] for rule in student["problems"][-1]["rules"]] == verdicts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SMALL + "    random: {generator: scatter, size: [1, 2], count: 500}", "asks for 500"),
        (SMALL.replace(", unreachable: 2", ""), "belongs to the rule unreachable"),
    ],
)
def test_a_case_that_cannot_run_refuses_the_assignment(tmp_path, text, cause):
    done = grader("check", tmp_path, "-a", small_assignment(tmp_path, text), expect=2)
    assert cause in done.stderr


def test_points_that_do_not_divide_evenly_still_add_up(tmp_path):
    text = SMALL.replace("{file-name: 1, loads: 1}", f"{{file-name: {1 / 7}, loads: {6 / 7}}}")
    text = text.replace("6, unreachable: 2", f"{2 / 3}, unreachable: {1 / 3}") + "points: 2"
    write(tmp_path, {"s/hwk5.py": RIGHT})
    done = grader("check", tmp_path / "s", "-a", small_assignment(tmp_path, text), expect=0)
    assert "2 / 2" in done.stdout


def test_a_hint_explains_the_maze_beside_it(judge):
    source = WALK.replace("len(maze), len(maze[0])", "len(maze[0]), len(maze[0])").replace(
        "    height,", "    if len(maze) < 2:\n        return 0\n    height,"
    )
    shortest = rule(judge(source, name="corn-maze"), "shortestWalk/shortest")
    assert shortest.diagnosis == "rows-columns-mixed" and len(shortest.counterexample.maze) > 1


def test_what_an_exception_holds_is_shown(judge):
    source = before_each("shortestWalk", "assert len(args[0]) > 1, (args[0], {1: None})")
    shown = rule(judge(source, only=("shortestWalk",)), "shortestWalk/shortest").counterexample
    assert shown.got_text == "raised AssertionError: (['SE'], {1: None})"


def test_an_error_does_not_name_the_types_that_watch_the_maze(judge):
    source = before_each("dist", "{args[0].grid[0]}")
    shown = rule(judge(source, only=("dist",)), "dist/distance").counterexample
    assert shown.got_text == "raised TypeError: unhashable type: 'list'"


def test_tests_that_end_the_program_on_import_get_advice_about_the_guard(judge):
    result = judge(RIGHT + "import unittest\nunittest.main()\n", only=("dist",))
    assert "__main__" in rule(result, "submission/loads").remarks[0].explanation


@pytest.mark.parametrize(
    "memory",
    [
        "def memory(notes=[]):\n    return notes",
        "class Memory:\n    notes = []\ndef memory():\n    return Memory.notes",
        "memory = __import__('functools').cache(lambda: [])",
        "memory = (lambda notes: lambda: notes)([])",
    ],
)
def test_a_slow_top_level_is_not_run_for_each_fresh_state(judge, memory):
    """It counts its own loads in a file, and gives up if there are many."""
    slow = (
        "import os\nprint(sum(range(3 * 10**6)), file=open('loads', 'a'), flush=True)\n"
        "LOADS = len(open('loads').readlines())\n"
    )
    check = "assert LOADS < 10\nmemory().append(0)\nif len(memory()) > 1: return 0"
    result = judge(slow + memory + "\n" + before_each("shortestWalk", check), ("shortestWalk",))
    assert lost(result) == {"shortestWalk/repeatable"}
