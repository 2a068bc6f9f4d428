import plane, maze

def maze_path(M,p,q,path=None):
    if M.is_blocked(p) or M.is_blocked(q): raise ValueError("blocked")
    if path is None: path=[p]
    if q==path[-1]: return path
    for a in M.free_neighbors(path[-1]):
        if a in path: continue
        b=maze_path(M,p,q,path+[a])
        if b: return b

def dist(M,p,q):
    L=maze_path(M,p,q)
    return len(L)
