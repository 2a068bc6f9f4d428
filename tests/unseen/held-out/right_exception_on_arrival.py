class Arrived(Exception):
    pass

class InWall(ValueError):
    pass

def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise InWall(p, q)
    crumbs = path if path is not None else [p]

    def wander():
        if crumbs[-1] == q:
            raise Arrived()
        for n in M.free_neighbors(crumbs[-1]):
            if n not in crumbs:
                crumbs.append(n)
                wander()
                del crumbs[-1]

    try:
        wander()
    except Arrived:
        return tuple(crumbs)
