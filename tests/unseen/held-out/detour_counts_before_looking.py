def maze_detour_dist(M, p, q, x):
    main = maze_path(M, p, q)
    steps = 0
    for sq in maze_path(M, x, p)[1:]:
        steps += 1
        if sq in main:
            break
    return steps * 2
