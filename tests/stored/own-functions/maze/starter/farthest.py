def farthest(M, p):
    """The steps from p to the farthest square that can be reached."""
    raise NotImplementedError
