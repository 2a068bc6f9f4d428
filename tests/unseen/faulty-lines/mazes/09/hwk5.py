def _search(M, q, sofar):
    tip = sofar[-1]
    if tip.x == q.x and tip.y == q.y:
        return sofar
    for cell in M.free_neighbors(tip):
        if sofar.count(cell) == 0:
            out = _search(M, q, sofar + [cell])
            if out is not None:
                return out
    return None

def maze_path(M, p, q, path=None):
    ok = M.is_free(p) and M.is_free(q)
    if not ok:
        return ValueError("p and q have to be free")
    if path is None:
        return _search(M, q, [p])
    else:
        return _search(M, q, path)
