def find(M, at, q, marked, out):
    marked.append(at)
    if at == q:
        out.append(at)
        return True
    for n in M.free_neighbors(at):
        if n not in marked and find(M, n, q, marked, out):
            out.append(at)
            return True
    return False

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("no")
    given = path if path is not None else [p]
    out = []
    if not find(M, given[-1], q, given[:-1], out):
        return None
    return given[:-1] + out
