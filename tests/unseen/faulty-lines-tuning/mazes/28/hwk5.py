def maze_path(M, p, q, path=None):
    if M.is_blocked(p) or M.is_blocked(q):
        raise ValueError("mur")
    chemin = path if path is not None else [p]
    if chemin[-1] == q:
        return chemin
    for voisin in M.free_neighbors(chemin[-1]):
        if voisin not in chemin:
            essai = maze_path(M, p, q, chemin + [voisin])
            if essai is not None:
                return essai
    return None

def dist(M, p, q):
    chemin = maze_path(M, p, q)
    total = 0
    for i in range(1, len(chemin)):
        v = chemin[i] - chemin[i - 1]
        total += v.x + v.y
    return total

def maze_detour_dist(M, p, q, x):
    direct = dist(M, p, q)
    return dist(M, p, x) + dist(M, x, q) - direct
