"""maze_path: any route from p to q will do, so its properties are checked."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import course
from route_mistakes import MISTAKES

from grader import Maze, Problem, answers, given


def _with_walled_ends_and_paths(maze: Maze, random: Random) -> Maze:
    if (walls := maze.find("#")) and random.random() < 0.12:
        ends = random.choice(["p", "q", "pq"])
        maze = maze.with_points(**{end: random.choice(walls) for end in ends})
    if random.random() >= 0.3:
        return maze
    path = [maze.points["p"]]
    for _ in range(random.randrange(8)):
        onward = [square for square in maze.neighbours(path[-1]) if square not in path]
        if onward and path[-1] != maze.points["q"]:
            path.append(random.choice(onward))
    return replace(maze, path=tuple(path))


def _path_is_a_beginning(maze: Maze) -> bool:
    p, q, path = maze.points["p"], maze.points["q"], maze.path
    return not path or (
        path[0] == p
        and len(set(path)) == len(path)
        and set(path) <= maze.free | {p, q}
        and all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(path))
    )


def _solve(maze: Maze) -> list[tuple[int, int]] | None:
    if "#" in (maze["p"], maze["q"]):
        raise ValueError
    begun = maze.path or (maze.points["p"],)
    rest = maze.route(begun[-1], "q", begun)
    return [*begun[:-1], *rest] if rest else None


def _probe(*inside: str) -> Maze:
    width = len(inside[0])
    ends = {"p": (0, 0), "q": (width - 1, 0), "start": (0, 0), "goal": (width - 1, 0)}
    return Maze(inside, ends).padded(1, width + 2, len(inside) + 2)


route = Problem(
    "{name}(M, p, q, path)",
    given={**course.arguments("pq"), "path": given.Path(**course.POINT)},
    answer=answers.Path("p", "q", **course.POINT),
    mazes=course.family("pq", on_walls=True)
    .map(_with_walled_ends_and_paths)
    .where(
        _path_is_a_beginning,
        "path must begin at p and go by single steps over free squares, none twice",
    )
    .where(lambda maze: maze.points["q"] not in maze.path[:-1], "path must not go on past q"),
    rule=("finds-path", "Finds a path from p to q"),
    raises=ValueError,
    budget=course.budget,
    # The comb is for code that loops along corridors and recurses only where they fork.
    probes=[_probe(".."), _probe("." * 9), _probe("." * 19), _probe("." * 19, ".#" * 9 + ".")],
    solver=_solve,
    mistakes=[*course.MISTAKES, *MISTAKES],
    **course.FUNCTIONS,
)


@route.rule("no-path", "Returns None where there is no path")
def _is_sealed(maze: Maze, expected: object, raises: str) -> bool:
    return expected is None and not (raises or maze.path)


@route.rule("extends-path", "Extends the path that it is given")
def _is_begun(maze: Maze, raises: str) -> bool:
    return bool(maze.path) and not raises


@route.rule("wall-raises", "Raises ValueError when p or q is a wall")
def _is_walled(raises: str) -> bool:
    return bool(raises)
