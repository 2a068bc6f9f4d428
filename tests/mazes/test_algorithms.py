from collections import Counter
from itertools import pairwise
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.gallery.solvers import SOLVERS
from grader.mazes import grid
from grader.mazes.animation import Paint
from grader.mazes.edits import symmetries
from grader.mazes.generators import GENERATORS, carve
from grader.mazes.maze import Maze

odd = st.integers(1, 8).map(lambda half: 2 * half + 1)
seeds = st.integers(0, 10**6).map(Random)


def graph_of(free):
    return nx.grid_2d_graph(20, 20).subgraph(free)


def route_by(name, free, start, end, random):
    return [
        (x, y)
        for x, y, paint in SOLVERS[name].steps(free, start, end, random)
        if paint is Paint.ROUTE
    ]


def test_there_are_eight_generators_and_seven_solvers():
    assert (len(GENERATORS), len(SOLVERS)) == (8, 7)


@pytest.mark.parametrize("name", GENERATORS)
@given(odd, odd, seeds)
def test_every_maze_is_perfect_and_ends_as_it_is_painted(name, width, height, random):
    last = {(x, y): paint for x, y, paint in GENERATORS[name].steps(width, height, random)}
    free = {square for square, paint in last.items() if paint is not Paint.WALL}
    assert {last[square] for square in free} == {Paint.OPEN}
    assert nx.is_tree(graph_of(free))
    assert free >= {(x, y) for x in range(1, width, 2) for y in range(1, height, 2)}
    assert len(free) == 2 * (width // 2) * (height // 2) - 1


@pytest.mark.parametrize(("name", "is_uniform"), [("wilson", 1), ("aldous-broder", 1), ("prim", 0)])
def test_uniformity_on_the_15_mazes_of_three_cells_by_two(name, is_uniform):
    random = Random(0)
    counts = Counter(frozenset(carve(name, 7, 5, random)) for _ in range(6000))
    chi_squared = sum((count - 400) ** 2 / 400 for count in counts.values())
    assert (len(counts) == 15 and chi_squared < 36.1) == is_uniform  # p = 0.001, at 14 degrees


@pytest.mark.parametrize("name", ["breadth-first", "a-star", "dijkstra"])
@given(seeds)
def test_shortest_path_solvers_agree_with_networkx(name, random):
    free = {(x, y) for x in range(12) for y in range(9) if random.random() > 0.3}
    start, end = random.sample(sorted(free), 2)
    graph = graph_of(free)
    squares = len(nx.shortest_path(graph, start, end)) if nx.has_path(graph, start, end) else 0
    assert len(route_by(name, free, start, end, random)) == squares


@pytest.mark.parametrize("name", SOLVERS)
@given(seeds)
def test_every_solver_gets_through_a_perfect_maze_and_stops_in_a_sealed_one(name, random):
    free = carve("wilson", 9, 7, random)
    route = route_by(name, free, (1, 1), (7, 5), random)
    assert route == nx.shortest_path(graph_of(free), (1, 1), (7, 5))
    assert all(grid.apart(a, b) == 1 for a, b in pairwise(route))
    assert route_by(name, {(0, 0), (0, 1), (5, 5)}, (0, 0), (5, 5), random) == []


def test_self_avoiding_walks_are_counted():
    assert grid.count_walks(grid.free_squares(["...."] * 4), (0, 0), 10**6) == 2111


def test_a_lopsided_maze_has_eight_symmetries():
    turned = symmetries(Maze(("...", ".#."), {"p": (0, 0)}))
    assert len({maze.lettered("p") for maze in turned}) == 8
