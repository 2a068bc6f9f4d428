# problem 2
def search(M, goal, steps):
    if steps[-1] == goal:
        return steps
    for option in M.free_neighbors(steps[-1]):
        if option in steps:
            continue
        attempt = search(M, goal, steps + [option])
        if attempt is not None:
            return attempt
    return None


def maze_path(M, p, q, path=None):
    try:
        if M.is_blocked(p) or M.is_blocked(q):
            raise ValueError("p and q must both be free")
        return search(M, q, path or [p])
    except ValueError as err:
        return err
