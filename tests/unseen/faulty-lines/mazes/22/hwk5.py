from typing import List, Optional
from plane import Point2


def maze_path(M, p: Point2, q: Point2, path=None) -> Optional[List[Point2]]:
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError(f"{p} or {q} is a wall")
    current_path = [p] if path is None else path
    head = current_path[-1]
    if head == q:
        return current_path
    visited = set(current_path)
    for candidate in M.free_neighbors(head):
        if candidate not in visited:
            full = maze_path(M, p, q, current_path + [candidate])
            if full is not None:
                return full
    return None
