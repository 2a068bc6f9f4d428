"""Unusual but right ways to write it, and mistakes that hide behind a demo."""

import pytest
from support import RIGHT, ROOT, grader, lost, need, rule, write, wrong

JAVASCRIPT = (ROOT / "reference/solutions/corn_maze.js").read_text()
PROGRAM = (ROOT / "reference/solutions/grid_program.py").read_text()
WALK = ("shortestWalk",)


@pytest.mark.parametrize(
    "top",
    [
        "from collections import namedtuple\nclass Mixin: pass\n"
        "class Cell(Mixin, namedtuple('Cell', 'r c')): pass\nassert Cell(1, 2) in {Cell(1, 2)}",
        "import threading\nthreading.stack_size(1 << 29)\n"
        "for _ in range(20): (t := threading.Thread(target=print)).start(); t.join()",
        "import time\nfor _ in range(50): time.sleep(0.1)",
    ],
)
def test_a_right_file_with_this_at_its_top_loses_nothing(judge, top):
    assert not lost(judge(f"{top}\n{RIGHT}", only=("dist",)))


def test_pasted_output_and_several_endless_demos_cost_only_loads(judge):
    pasted = "Test 7 passed: the path is right\n" * 400
    loops = "while True: pass\n" * 3 + "SIZES = list(range(2))\n"
    source = RIGHT.replace("return -1", "return -SIZES[1]")
    assert lost(judge(loops + source + pasted, only=WALK)) == {"submission/loads"}


@pytest.mark.parametrize(
    "demo",
    [
        "def test(): shortestWalk(['S..', '..E'])\nfor f in [test]: f()",
        "if True:\n    import time\n    shortestWalk(['S..', '..E'])",
        "answer = shortestWalk(['S..', '..E'])\ndef show(): print(answer)\nshow()",
    ],
)
def test_a_demo_does_not_turn_a_memory_into_wrong_answers(judge, demo):
    assert lost(judge(wrong("walk_global_seen") + demo, only=WALK)) == {"shortestWalk/repeatable"}


def test_a_provided_function_takes_the_students_own_parameter_names(judge):
    source = """
def maze_path(grid, start, goal, trail=None, depth=0): return None
def dist(M, p, q): return len(maze_path(M, goal=q, start=p, depth=1)) - 1
"""
    assert not lost(judge(source, only=("dist",)))


def test_a_program_may_print_as_it_exits(judge):
    source = "import atexit\n" + PROGRAM.replace("print(", "atexit.register(print, ")
    assert judge(source, name="grid-judge").score == 10


@pytest.mark.parametrize("source", ["input()", "print('No solution')"])
def test_a_program_that_does_nothing_is_given_no_diagnosis(judge, source):
    assert rule(judge(source, name="grid-judge"), "grid/shortest").diagnosis is None


@pytest.mark.parametrize(
    "top",
    [
        "import assert, {\n  strictEqual,\n} from 'node:assert';",
        "import { fileURLToPath } from 'url';\nconst me = fileURLToPath(import.meta.url);",
        "if (process.argv[2]) { await import('node:fs'); }\nawait import('node:os');",
        "const { one } = require('./lib/one');\nif (one !== 1) throw one;",
        "import { two } from './two.mjs';\nif (two !== 2) throw two;",
    ],
)
def test_javascript_in_any_module_style(tmp_path, top):
    need("node")
    files = {
        "corn_maze.js": f"{top}\n{JAVASCRIPT}",
        "lib/one.js": "exports.one = 1;",
        "two.mjs": "import lib from './lib/one.js';\nexport const two = lib.one + 1;",
    }
    said = grader("check", write(tmp_path, files), "-a", "corn-maze", expect=0).stdout
    assert "raised" not in said


def test_a_javascript_demo_does_not_turn_a_memory_into_wrong_answers(judge):
    need("node")
    source = (ROOT / "reference/javascript/wrong/global_seen.js").read_text()
    source += "\nconsole.log(shortestWalk(['S..', '..E']));"
    assert lost(judge(source, name="corn-maze", main="corn_maze.js")) == {"shortestWalk/repeatable"}
