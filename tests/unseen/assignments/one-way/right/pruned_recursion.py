def fewest_steps(rows):
    best = {}

    def visit(r, c, steps):
        if r < 0 or c < 0 or r >= len(rows) or c >= len(rows[r]) or rows[r][c] == "#":
            return
        if (r, c) in best and best[r, c] <= steps:
            return
        best[r, c] = steps
        for arrow, nr, nc in ("^", r - 1, c), ("v", r + 1, c), ("<", r, c - 1), (">", r, c + 1):
            if rows[r][c] in ".S" + arrow:
                visit(nr, nc, steps + 1)

    where = {tile: (r, c) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    visit(*where["S"], 0)
    return best.get(where["E"])
