def maze_path(M, p, q, path=None):
    """Return the squares on a route between p and q."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("endpoints must be open")
    before = list(path or [p])
    head = before.pop()
    seen = {(s.x, s.y) for s in before}
    route = []

    def dig(cell):
        if (cell.x, cell.y) in seen:
            return False
        seen.add((cell.x, cell.y))
        if cell == q or any(dig(n) for n in M.free_neighbors(cell)):
            route.append(cell)
            return True
        return False

    if not dig(head):
        return None
    while before:
        route.append(before.pop())
    return route
