"""The slowest that is accepted: goes over every known state until no count falls."""

BITS = {"a": 1, "b": 2}


def escape(rows):
    best = {(r, row.index("S"), 0): 0 for r, row in enumerate(rows) if "S" in row}
    before = {}
    while best != before:
        before = dict(best)
        for (row, column, keys), steps in before.items():
            for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
                if not (0 <= r < len(rows) and 0 <= c < len(rows[0])) or rows[r][c] == "#":
                    continue
                if rows[r][c] not in "AB" or keys & BITS[rows[r][c].lower()]:
                    state = r, c, keys | BITS.get(rows[r][c], 0)
                    best[state] = min(best.get(state, steps + 1), steps + 1)
    return min((steps for (r, c, _), steps in best.items() if rows[r][c] == "E"), default=-1)
