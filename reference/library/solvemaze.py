"""The lecture's maze solvers, from M.start to M.goal: part of the course library."""

from __future__ import annotations

from typing import Any

import maze
from plane import Point2


def depth_first_maze_solution(
    M: maze.Maze, path: list[Point2] | None = None
) -> list[Point2] | None:
    """A list of points from M.start to M.goal that begins with `path`, or None."""
    so_far: list[Any] = [M.start] if path is None else path
    if so_far[-1] == M.goal:
        return so_far
    for square in M.free_neighbors(so_far[-1]):
        if square not in so_far and (whole := depth_first_maze_solution(M, [*so_far, square])):
            return whole
    return None


def depth_first_maze_unique_solution(
    M: maze.Maze, path: list[Point2] | None = None
) -> list[Point2] | None:
    """The same, but it only avoids stepping straight back, so the maze must have no loops."""
    so_far: list[Any] = [M.start] if path is None else path
    if so_far[-1] == M.goal:
        return so_far
    for square in M.free_neighbors(so_far[-1]):
        if square not in so_far[-2:] and (
            whole := depth_first_maze_unique_solution(M, [*so_far, square])
        ):
            return whole
    return None
