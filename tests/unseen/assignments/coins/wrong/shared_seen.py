"""Shares one seen set among all hunters.

What does a second Hunter find in that set?
"""


class Hunter:
    seen = set()

    def __init__(self, rows):
        self.rows = rows

    def reachable_coins(self):
        rows = self.rows
        stack = [(r, row.index("S")) for r, row in enumerate(rows) if "S" in row]
        self.seen.update(stack)
        coins = 0
        while stack:
            r, c = stack.pop()
            if rows[r][c] == "$":
                coins += 1
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < len(rows) and 0 <= nc < len(rows[0]):
                    if rows[nr][nc] != "#" and (nr, nc) not in self.seen:
                        self.seen.add((nr, nc))
                        stack.append((nr, nc))
        return coins
