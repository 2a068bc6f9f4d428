# Homework 5, with names I can actually read


def maze_path(labyrinth, origin, destination, breadcrumbs=None):
    """Walk from origin to destination, carrying on from any breadcrumbs."""
    if labyrinth.is_blocked(origin) or labyrinth.is_blocked(destination):
        raise ValueError("origin and destination have to be open squares")
    if breadcrumbs is None:
        breadcrumbs = [origin]
    if breadcrumbs[-1] == destination:
        return breadcrumbs
    for doorway in labyrinth.free_neighbors(breadcrumbs[-1]):
        if doorway not in breadcrumbs:
            journey = maze_path(labyrinth, origin, destination, breadcrumbs=breadcrumbs + [doorway])
            if journey:
                return journey
    return None


def dist(labyrinth, origin, destination):
    """Steps from origin to destination."""
    journey = maze_path(labyrinth=labyrinth, origin=origin, destination=destination)
    return len(journey) - 1


def maze_detour_dist(labyrinth, origin, destination, errand):
    """Steps added by the errand."""
    outward = dist(labyrinth, origin, destination=errand)
    onward = dist(labyrinth, origin=errand, destination=destination)
    return outward + onward - dist(labyrinth, origin, destination)


def shortestWalk(cornfield):
    """Search backwards, from the exit to the entrance."""
    unexplored = set()
    for north_south, strip in enumerate(cornfield):
        for east_west, symbol in enumerate(strip):
            if symbol == "E":
                waiting = [(north_south, east_west, 0)]
            elif symbol != "#":
                unexplored.add((north_south, east_west))
    while waiting:
        (down, across, travelled), *waiting = waiting
        if cornfield[down][across] == "S":
            return travelled
        beside = {(down - 1, across), (down + 1, across), (down, across - 1), (down, across + 1)}
        for place in beside & unexplored:
            unexplored.discard(place)
            waiting.append((*place, travelled + 1))
    return -1
