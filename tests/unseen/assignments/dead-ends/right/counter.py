from collections import Counter


def dead_ends(rows):
    free = {(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile == "."}
    touches = Counter(near for r, c in free for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])
    return {square for square in free if touches[square] == 1}
