"""The grid program by the method that was set: try every route, and keep the shortest."""

import sys


def lengths(free: set[tuple[int, int]], row: int, column: int, end: int) -> list[int]:
    """The length of every route from here to (end, end) over the squares that are still free."""
    if row == column == end:
        return [0]
    found = []
    free.remove((row, column))
    for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if near in free:
            found += [length + 1 for length in lengths(free, *near, end)]
    free.add((row, column))
    return found


if __name__ == "__main__":
    n, *squares = map(int, sys.stdin.read().split())
    free = {divmod(at, n) for at, square in enumerate(squares) if square == 0}
    print(min(lengths(free, 1, 1, n - 2), default="No solution"))
