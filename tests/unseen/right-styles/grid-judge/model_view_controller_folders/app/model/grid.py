from functools import cached_property


class Grid:
    def __init__(self, rows):
        self._free = {(r, c) for r, row in enumerate(rows) for c, v in enumerate(row) if not v}

    @cached_property
    def fewest_steps(self):
        left, ring, steps = set(self._free), {(1, 1)}, 0
        while ring:
            if max(self._free) in ring:
                return steps
            left -= ring
            ring = {(a, b) for a, b in left if any(abs(a-r) + abs(b-c) == 1 for r, c in ring)}
            steps += 1
