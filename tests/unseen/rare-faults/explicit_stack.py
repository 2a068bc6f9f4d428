def unexplored(M, point, seen):
    return [n for n in M.free_neighbors(point) if (n.x, n.y) not in seen]


def maze_path(M, p, q, path=None):
    """Backtracking search."""
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("cannot start or finish in a wall")
    trail = [p] if path is None else path[:]
    keep = len(trail)
    seen = {(s.x, s.y) for s in trail}
    while len(trail) >= keep:
        if trail[-1] == q:
            return trail
        ways = unexplored(M, trail[-1], seen)
        if ways:
            seen.add((ways[0].x, ways[0].y))
            trail.append(ways[0])
        else:
            trail.pop()
    return None
