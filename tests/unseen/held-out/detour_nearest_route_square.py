def maze_detour_dist(M, p, q, x):
    direct = maze_path(M, p, q)
    return len([sq for sq in maze_path(M, p, x) if sq not in direct])
