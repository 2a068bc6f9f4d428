from copy import deepcopy

import solvemaze


def maze_path(M, p, q, path=None):
    """Same maze, different start and goal."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("p or q blocked")
    M2 = deepcopy(M)
    M2.start, M2.goal = p, q
    return solvemaze.depth_first_maze_solution(M2, path)
