def dist(M, p, q):
    """Distance from p to q in M."""
    raise NotImplementedError("TODO")
