def farthest(M, p, been=()):
    onward = [square for square in M.free_neighbors(p) if square not in been]
    return max((1 + farthest(M, square, (*been, p)) for square in onward), default=0)
