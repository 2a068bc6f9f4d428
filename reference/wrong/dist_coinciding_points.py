def dist(M, p, q):
    """How many moves it takes to get from p to q."""
    between = maze_path(M, p, q)[1:-1]
    # one move onto each square in between, and one more onto q
    return len(between) + 1
