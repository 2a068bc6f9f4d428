"""Problem files use only the public names, and the engine knows of no problem."""

import ast
import json
import re
from importlib import import_module

import pytest
from support import ROOT, assignment

from grader.assignment.locate import BUILT_IN

MODULES = "grader", "grader.answers", "grader.given", "grader.mazes", "grader.mistakes"
PUBLIC = {module: set(import_module(module).__all__) for module in MODULES}


def private_names(source):
    """What it takes from the grader that is in no `__all__`, by import or by attribute."""
    nodes, bound, used = list(ast.walk(ast.parse(source))), {}, []
    for node in nodes:
        for name in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            whole = f"{node.module}.{name.name}" if isinstance(node, ast.ImportFrom) else name.name
            first = name.name.partition(".")[0]
            bound[name.asname or first] = whole if name.asname or first == name.name else first
            used.append(whole)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            if (whole := f"{bound.get(first)}.{rest}").rpartition(".")[0] in PUBLIC:
                used.append(whole)
    ours = (name.rpartition(".") for name in used if name.startswith("grader."))
    return {f"{module}.{name}" for module, _, name in ours if name not in PUBLIC.get(module, ())}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("from grader import Maze, given; given.Grid; Maze.is_walled", set()),
        ("from grader import judge", {"grader.judge"}),
        ("from grader.mazes.maze import Maze", {"grader.mazes.maze.Maze"}),
        ("from grader import mazes as m; m.recipe.Recipe", {"grader.mazes.recipe"}),
        ("import grader.cases", {"grader.cases"}),
        ("import grader; grader.answers.base", {"grader.answers.base"}),
    ],
)
def test_private_names_are_seen(source, found):
    assert private_names(source) == found


def test_problem_files_use_only_the_public_names():
    found = {file: private_names(file.read_text()) for file in (ROOT / "testcases").rglob("*.py")}
    assert len(found) > 20
    assert not {file: names for file, names in found.items() if names}


def test_no_module_of_the_engine_names_a_problem_or_the_course():
    given = [assignment(name) for name in BUILT_IN]
    library = "\n".join(text for it in given for text in it.library.values())
    names = {
        *BUILT_IN,
        *json.loads((ROOT / "testcases/kinds.json").read_text()),
        *(name for it in given for name in (*it.functions, *it.files)),
        *re.findall(r"(?:class|def) ([A-Za-z]\w+)", library),
        *("MCS", "solvemaze"),
    }
    # These are also plain words, or what anyone would call such a thing.
    names -= {"Maze", "maze", "mazes", "field", "route", "walk", "distance", "generate"}
    names -= {"is_valid", "main.py", "main.c", "main.cpp"}
    assert {"Point2", "maze_path", "shortestWalk", "hwk5", "detour", "free_neighbors"} <= names
    pattern = re.compile(rf"(?<!math\.)\b(?:{'|'.join(map(re.escape, names))})\b")
    files = [*(ROOT / "grader").rglob("*.py"), *(ROOT / "grader").rglob("*.js")]
    assert not {(file, name) for file in files for name in pattern.findall(file.read_text())}
