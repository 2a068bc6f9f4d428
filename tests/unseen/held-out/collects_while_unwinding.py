def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("wall")
    given = list(path or [p])
    seen = {(s.x, s.y) for s in given}
    answer = []

    def dig(s):
        seen.add((s.x, s.y))
        if s == q or any((n.x, n.y) not in seen and dig(n) for n in M.free_neighbors(s)):
            answer.append(s)
            return True
        return False

    if not dig(given.pop()):
        return None
    while given:
        answer.append(given.pop())
    return answer
