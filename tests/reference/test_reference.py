"""The course library and the reference solutions, against networkx."""

import copy
import importlib
import random
import runpy
import sys

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, assignment

sys.path.append(str(ROOT / "reference/library"))
maze, plane, solvemaze = map(importlib.import_module, ("maze", "plane", "solvemaze"))
P, V = plane.Point2, plane.Vector2
hwk5, corn = (
    runpy.run_path(str(ROOT / f"reference/solutions/{n}.py")) for n in ("hwk5", "corn_maze")
)
odd = st.integers(1, 10).map(lambda half: 2 * half + 1)


def graph_of(rows, walls):
    graph = nx.grid_2d_graph(len(rows[0]), len(rows))
    graph.remove_nodes_from([(x, y) for x, y in graph if rows[y][x] in walls])
    return graph


def length(graph, a, b):
    return nx.shortest_path_length(graph, a, b) if nx.has_path(graph, a, b) else -1


@given(odd, odd, st.integers(0, 10**6))
def test_the_maze_functions_on_prim_mazes(width, height, seed):
    random.seed(seed)
    M = maze.PrimRandomMaze(width, height)
    graph = graph_of(M.grid, "@")
    assert nx.is_tree(graph) and len(graph) == 2 * (width // 2) * (height // 2) - 1
    p, q, x = random.choices(sorted(graph), k=3)
    assert hwk5["maze_path"](M, P(*p), P(*q)) == [P(*s) for s in nx.shortest_path(graph, p, q)]
    assert hwk5["dist"](M, P(*p), P(*q)) == length(graph, p, q)
    extra = length(graph, p, x) + length(graph, x, q) - length(graph, p, q)
    assert hwk5["maze_detour_dist"](M, P(*p), P(*q), P(*x)) == extra
    for solve in solvemaze.depth_first_maze_solution, solvemaze.depth_first_maze_unique_solution:
        assert len(solve(M)) - 1 == length(graph, (1, 1), (width - 2, height - 2))


def test_the_answer_to_every_case():
    route, dist, detour, walk = assignment().problems
    for case in walk.cases:
        at, field = case.maze.points, list(case.maze.lettered("SE"))
        answer = length(graph_of(field, "#"), at["S"], at["E"])
        assert case.expected == hwk5["shortestWalk"](field) == corn["shortestWalk"](field) == answer
    for case in (*dist.cases, *detour.cases):
        graph, at = graph_of(case.maze.rows, "#"), case.maze.points
        direct = length(graph, at["p"], at["q"])
        via = "x" in at and length(graph, at["p"], at["x"]) + length(graph, at["x"], at["q"])
        assert nx.is_tree(graph) and case.expected == (via - direct if "x" in at else direct)
    for case in route.cases:
        graph, at = graph_of(case.maze.rows, "#"), case.maze.points
        assert bool(case.raises) == (at["p"] not in graph or at["q"] not in graph)
        if not case.raises:
            *behind, here = case.maze.path or [at["p"]]
            graph.remove_nodes_from(behind)
            assert bool(case.expected) == nx.has_path(graph, here, at["q"])


def test_points_and_vectors():
    assert P(3, 4) - P(1, 1) == V(2, 3) != P(2, 3) != (2, 3)
    assert V(1, 0) + P(1, 1) == P(1, 1) + V(1, 0) == P(3, 1) - V(1, 0)
    assert 2 * V(3, 4) == V(3, 4) * 2 and abs(V(3, 4)) == 5
    assert P(2, 3) not in (V(2, 3), P(2, 4), P(1, 3), None) and P(2, 3) == P(2.0, 3)
    assert repr(P(1, 2)) == str(P(1, 2)) == "Point2(1,2)"
    for misuse in (
        "{P(0, 0)}",
        "list(P(0, 0))",
        "P(0, 0) < P(1, 1)",
        "P(0, 0) + P(0, 0)",
        "2 * P(0, 0)",
    ):
        with pytest.raises(TypeError):
            eval(misuse)


def test_a_maze(tmp_path):
    M = maze.MazeExample1()
    assert str(M).split("\n")[2] == "@ @@@ @"
    assert M.free_neighbors(P(3, 3)) == [P(2, 3), P(4, 3), P(3, 4)]
    assert M.free_neighbors(P(2, 1)) == [P(1, 1), P(3, 1)]
    assert copy.deepcopy(M).grid == M.grid and copy.deepcopy(M) != M
    for misuse in "M.is_free(P(7, 0))", "M.is_valid((1, 1))", "maze.PrimRandomMaze(4, 5)":
        with pytest.raises(ValueError):
            eval(misuse)
    with pytest.raises(TypeError):
        M.free_neighbors((1, 1))
    M.save_svg(tmp_path / "m.svg", highlight=[P(1, 2)])
    assert "skyblue" in (tmp_path / "m.svg").read_text()
