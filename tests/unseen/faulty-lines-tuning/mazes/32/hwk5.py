def maze_path(M, p, q, path=None):
    """
    M: Maze, p: start, q: end, path: squares walked until now
    """
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("Start and end have to be free")
    weg = [p] if path is None else list(path)
    if weg[-1] == q:
        return weg
    for feld in M.free_neighbors(weg[-1]):
        if feld in weg:
            break
        weg.append(feld)
        loesung = maze_path(M, p, q, weg)
        if loesung is not None:
            return loesung
        del weg[-1]
    return None
