class WallError(ValueError):
    pass


class Arrived(Exception):
    pass


def maze_path(maze, source, target, path=None):
    """Search until Arrived is raised."""
    if maze.is_blocked(source) or maze.is_blocked(target):
        raise WallError("source or target is a wall")
    stack = [source] if path is None else path

    def probe():
        if stack[-1] == target:
            raise Arrived
        for n in maze.free_neighbors(stack[-1]):
            if n not in stack:
                stack.append(n)
                probe()
                stack.pop()

    try:
        probe()
    except Arrived:
        return stack
    return None
