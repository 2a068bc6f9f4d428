"""The slowest that is accepted: each square takes the least label near it, until none changes."""

from collections import Counter


def regions(rows):
    labels = {(r, c): (r, c) for r, row in enumerate(rows) for c, t in enumerate(row) if t == "."}
    before = None
    while labels != before:
        before = dict(labels)
        for r, c in before:
            around = [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
            labels[r, c] = min(before[near] for near in around if near in before)
    return sorted(Counter(labels.values()).values(), reverse=True)
