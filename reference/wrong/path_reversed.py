def maze_path(M, p, q, path=None):
    """Collect the squares of a route joining p and q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall square")
    seen = list(path) if path else [p]
    answer = []

    def visit(square):
        if square == q:
            return True
        for other in M.free_neighbors(square):
            if other not in seen:
                seen.append(other)
                if visit(other):
                    answer.append(other)
                    return True
        return False

    beginning = seen[:]
    if not visit(seen[-1]):
        return None
    while beginning:
        answer.append(beginning.pop())
    return answer
