"""A whole program: it prints what a driver should report."""

import sys


def shortestWalk(maze):
    free = {(r, c) for r, row in enumerate(maze) for c, tile in enumerate(row) if tile != "#"}
    ring, steps = {(r, c) for r, c in free if maze[r][c] == "S"}, 0
    while ring:
        if any(maze[r][c] == "E" for r, c in ring):
            return steps
        free -= ring
        ring = free & {
            near for r, c in ring for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        }
        steps += 1
    return -1


if __name__ == "__main__":
    print(shortestWalk(sys.stdin.read().split()))
