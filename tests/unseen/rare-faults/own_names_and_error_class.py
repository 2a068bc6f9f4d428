"""Labyrinth exercises."""
import queue


class BlockedSquareError(LookupError, ValueError):
    def __init__(self, square):
        super().__init__(f"square {square} is blocked")
        self.square = square


def maze_path(labyrinth, origin, destination, so_far=None, /, *, _entered=None):
    """Return a route from origin to destination that starts with so_far."""
    if _entered is None:
        for square in (destination, origin):
            if labyrinth.is_blocked(square):
                raise BlockedSquareError(square)
        so_far = [origin] if so_far is None else list(so_far)
        _entered = {(square.x, square.y) for square in so_far}
    if so_far[-1] == destination:
        return so_far
    for square in labyrinth.free_neighbors(so_far[-1]):
        if (square.x, square.y) in _entered:
            continue
        _entered.add((square.x, square.y))
        route = maze_path(labyrinth, origin, destination, so_far + [square], _entered=_entered)
        if route is not None:
            return route
    return None


def dist(labyrinth, one, other, unit=1):
    """Return the number of steps between two squares."""
    return unit * (len(maze_path(labyrinth, one, other)) - 1)


def maze_detour_dist(labyrinth, home, work, *errands):
    """Return the extra steps for stopping at each errand in turn."""
    stops = [home, *errands, work]
    legs = [dist(labyrinth, a, b) for a, b in zip(stops, stops[1:])]
    return sum(legs) - dist(labyrinth, home, work)


def shortest_walk(field, corn="#", no_route=-1):
    """Return the fewest steps from S to E."""
    pending = queue.SimpleQueue()
    unvisited = {}
    for row, text in enumerate(field):
        for column, symbol in enumerate(text):
            if symbol == "S":
                pending.put((row, column, 0))
            elif symbol != corn:
                unvisited[row, column] = symbol
    while not pending.empty():
        row, column, steps = pending.get()
        for down, across in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            symbol = unvisited.pop((row + down, column + across), None)
            if symbol == "E":
                return steps + 1
            if symbol:
                pending.put((row + down, column + across, steps + 1))
    return no_route
