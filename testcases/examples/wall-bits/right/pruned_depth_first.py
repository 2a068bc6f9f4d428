"""The slowest that is accepted: goes on from a cell whenever it gets there sooner than before."""


def steps(cells):
    best = [[-1] * len(row) for row in cells]

    def walk(r, c, count):
        if 0 <= best[r][c] <= count:
            return
        best[r][c] = count
        sides = (r, c - 1), (r + 1, c), (r, c + 1), (r - 1, c)
        for digit, near in zip(format(cells[r][c], "04b"), sides):
            if digit == "0":
                walk(*near, count + 1)

    walk(0, 0, 0)
    return best[-1][-1]
