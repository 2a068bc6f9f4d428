import maze
import plane

def explore(M, route, target, been=[]):
    here = route[-1]
    if here == target:
        return route
    been.append(here)
    for nxt in M.free_neighbors(here):
        if nxt in been or nxt in route:
            continue
        answer = explore(M, route + [nxt], target, been)
        if answer:
            return answer

def maze_path(M, p, q, path=None):
    if not (M.is_free(p) and M.is_free(q)):
        raise ValueError
    return explore(M, path or [p], q)
