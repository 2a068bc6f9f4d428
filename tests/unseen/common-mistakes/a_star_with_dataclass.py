import heapq
from dataclasses import dataclass


@dataclass(order=True)
class Node:
    estimate: int
    cost: int
    row: int
    col: int


def position(maze: list[str], symbol: str) -> tuple[int, int]:
    return next((r, row.index(symbol)) for r, row in enumerate(maze) if symbol in row)


def shortestWalk(maze: list[str]) -> int:
    """A* with the taxicab distance as its estimate."""
    goal = position(maze, "E")
    open_list = [Node(0, 0, *position(maze, "S"))]
    closed = set()
    while open_list:
        node = heapq.heappop(open_list)
        if (node.row, node.col) == goal:
            return node.cost
        if (node.row, node.col) in closed:
            continue
        closed.add((node.row, node.col))
        for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
            r, c = node.row + dr, node.col + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != "#":
                guess = abs(goal[0] - r) + abs(goal[1] - c)
                heapq.heappush(open_list, Node(node.cost + 1 + guess, node.cost + 1, r, c))
    return -1
