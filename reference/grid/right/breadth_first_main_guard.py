"""Fewest steps through a walled grid."""
import sys
from collections import deque
from typing import Optional


def fewest_steps(free: set, start: tuple, goal: tuple) -> Optional[int]:
    steps = {start: 0}
    queue = deque([start])
    while queue:
        r, c = here = queue.popleft()
        for there in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if there in free and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps.get(goal)


def main() -> int:
    n, *cells = map(int, sys.stdin.read().split())
    free = {divmod(i, n) for i, cell in enumerate(cells) if not cell}
    answer = fewest_steps(free, (1, 1), (n - 2, n - 2))
    sys.stdout.write("No solution" if answer is None else str(answer))
    return 0


if __name__ == "__main__":
    sys.exit(main())
