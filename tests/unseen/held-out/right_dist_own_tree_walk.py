def dist(M, p, q):
    pending = [(p, None, 0)]
    while pending:
        here, before, n = pending.pop()
        if here == q:
            return n
        pending += [(nxt, here, n + 1) for nxt in M.free_neighbors(here) if nxt != before]
