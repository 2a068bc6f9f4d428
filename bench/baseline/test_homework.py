"""What an instructor would write without this project: 40 cases and four properties.

It is the yardstick for speed. `hwk5` and the course library must be on the path.
"""

import copy
import random

import hwk5
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from maze import Maze, MazeExample1, PrimRandomMaze
from plane import Point2

pytestmark = pytest.mark.timeout(5)
hundred = settings(max_examples=100, deadline=None, database=None, derandomize=True)
walk = getattr(hwk5, "shortest_walk", None) or hwk5.shortestWalk


def drawn(*rows):
    M = Maze(len(rows[0]), len(rows))
    M.grid = [["@" if square == "#" else " " for square in row] for row in rows]
    return M


def prim(width, height, seed=0):
    random.seed(seed)
    return PrimRandomMaze(width, height)


def points(*pairs):
    return [Point2(*pair) for pair in pairs]


def best_path(M, p, q):
    paths, seen = [[p]], {(p.x, p.y)}
    for path in paths:
        if path[-1] == q:
            return path
        for square in M.free_neighbors(path[-1]):
            if (square.x, square.y) not in seen:
                seen.add((square.x, square.y))
                paths.append([*path, square])
    return None


def steps(M, p, q):
    return len(best_path(M, p, q) or ()) - 1


def check_path(M, p, q):
    before = copy.deepcopy(vars(M))
    found = hwk5.maze_path(M, p, q)
    assert (found and list(found)) == best_path(M, p, q)
    assert vars(M) == before


def check_detour(M, p, q, x):
    assert hwk5.maze_detour_dist(M, p, q, x) == steps(M, p, x) + steps(M, x, q) - steps(M, p, q)


LECTURE, RING = MazeExample1(), drawn("...", ".#.", "...")


@pytest.mark.parametrize(
    ("M", "p", "q"),
    [
        (LECTURE, (1, 1), (5, 5)),
        (LECTURE, (5, 1), (1, 5)),
        (LECTURE, (1, 3), (1, 3)),
        (LECTURE, (3, 3), (3, 4)),
        (drawn("..#.."), (0, 0), (4, 0)),
        (prim(7, 7), (5, 5), (1, 1)),
        (prim(9, 9), (1, 7), (7, 1)),
        (prim(15, 11), (13, 1), (1, 9)),
        (prim(21, 21), (1, 19), (17, 3)),
    ],
)
def test_path(M, p, q):
    check_path(M, *points(p, q))


def test_path_round_a_loop():
    assert len(hwk5.maze_path(RING, *points((0, 0), (2, 2)))) == 5


@pytest.mark.parametrize("ends", [((0, 0), (1, 1)), ((1, 1), (0, 0))])
def test_wall(ends):
    with pytest.raises(ValueError):
        hwk5.maze_path(LECTURE, *points(*ends))


@pytest.mark.parametrize(
    ("M", "begun", "q", "length"),
    [
        (RING, [(0, 0), (0, 1)], (1, 0), 8),
        (RING, [(0, 0), (1, 0)], (1, 0), 2),
        (LECTURE, [(3, 3), (4, 3)], (1, 1), 0),
    ],
)
def test_given_path(M, begun, q, length):
    assert len(hwk5.maze_path(M, *points(begun[0], q), points(*begun)) or ()) == length


@pytest.mark.parametrize(
    ("M", "q"),
    [
        *((LECTURE, q) for q in [(1, 1), (1, 2), (3, 1), (5, 5)]),
        (prim(9, 9), (7, 7)),
        (prim(11, 15), (9, 13)),
    ],
)
def test_dist(M, q):
    assert hwk5.dist(M, *points((1, 1), q)) == steps(M, *points((1, 1), q))


@pytest.mark.parametrize(
    ("M", "q", "x"),
    [
        *((LECTURE, (5, 5), x) for x in [(1, 1), (5, 5), (2, 3), (5, 1)]),
        (LECTURE, (1, 1), (3, 3)),
        (prim(9, 9), (7, 7), (1, 7)),
        (prim(15, 15), (13, 1), (7, 13)),
    ],
)
def test_detour(M, q, x):
    check_detour(M, *points((1, 1), q, x))


OPEN = ["S".ljust(20, "."), *["." * 20] * 17]


@pytest.mark.parametrize(
    ("field", "answer"),
    [
        (["S.#.", "..#E", "#...", "...."], 6),
        (["S#E"], -1),
        (["ES"], 1),
        (["E..S"], 3),
        ([*"E..S"], 3),
        (["#S", "E#"], -1),
        (["S#..E"], -1),
        ([*"S#E"], -1),
        (["....", "S##.", "...E"], 4),
        (["S..", "##.", "...", ".##", "..E"], 10),
        ([*OPEN, "." * 20, "E".rjust(20, ".")], 38),
        ([*OPEN, "#".rjust(20, "."), "#E".rjust(20, ".")], -1),
    ],
)
def test_walk(field, answer):
    assert walk(list(field)) == answer


@st.composite
def mazes_with_points(draw, count):
    side = st.sampled_from(range(3, 16, 2))
    M = prim(draw(side), draw(side), draw(st.integers(0, 10**6)))
    squares = points(*((x, y) for x in range(M.xsize) for y in range(M.ysize)))
    free = st.sampled_from([square for square in squares if M.is_free(square)])
    return M, *(draw(free) for _ in range(count))


@hundred
@given(mazes_with_points(2))
def test_any_path(case):
    check_path(*case)


@hundred
@given(mazes_with_points(2))
def test_any_dist(case):
    assert hwk5.dist(*case) == steps(*case)


@hundred
@given(mazes_with_points(3))
def test_any_detour(case):
    check_detour(*case)


@hundred
@given(
    st.integers(2, 20),
    st.integers(1, 20),
    st.sampled_from([0, 0.1, 0.25, 0.4]),
    st.integers(0, 10**6),
)
def test_any_walk(width, height, corn, seed):
    chance = random.Random(seed)
    rows = [["#" if chance.random() < corn else "." for _ in range(width)] for _ in range(height)]
    start, end = chance.sample([(x, y) for x in range(width) for y in range(height)], 2)
    rows[start[1]][start[0]], rows[end[1]][end[0]] = "SE"
    field = ["".join(row) for row in rows]
    assert walk(list(field)) == steps(drawn(*field), *points(start, end))
