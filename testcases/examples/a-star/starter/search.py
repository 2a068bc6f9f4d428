# Replace `raise NotImplementedError` with your own code.


def find_route(world):
    """A shortest list of squares from world.start to world.goal, or None if there is none."""
    raise NotImplementedError
