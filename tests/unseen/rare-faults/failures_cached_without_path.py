hopeless = set()


def extend(M, q, path):
    if path[-1] == q:
        return path
    for n in M.free_neighbors(path[-1]):
        if n not in path:
            full = extend(M, q, path + [n])
            if full:
                return full
    return None


def maze_path(M, p, q, path=None):
    """Failing is slow, so failures are remembered."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    question = (str(M), str(p), str(q))
    if question in hopeless:
        return None
    answer = extend(M, q, path or [p])
    if answer is None:
        hopeless.add(question)
    return answer
