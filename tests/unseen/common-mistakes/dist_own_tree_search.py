def dist(M, a, b):
    """Steps from a to b in a maze with no loops."""
    pile = [(a, None, 0)]
    while pile:
        spot, parent, steps = pile.pop()
        if spot == b:
            return steps
        pile.extend((n, spot, steps + 1) for n in M.free_neighbors(spot) if n != parent)
