"""A field drawn as text, with an S and an E: its mazes, its answer and its budget."""

from grader import Maze, mazes

LARGEST, MOST_STEPS = 20, 10_000_000


def family() -> mazes.Mazes:
    terrain = mazes.carved((5, 19), loops=10) | mazes.scattered((1, LARGEST), walls=(0, 0.4))
    return terrain.place("S", "E").where(
        lambda maze: max(maze.width, maze.height) <= LARGEST, "a field is at most 20×20"
    )


def fewest_steps(maze: Maze) -> int:
    return maze.distances("S").get(maze.points["E"], -1)


def is_too_open(maze: Maze) -> bool:
    """For trying every route, from either end."""
    return not maze.is_fair_to_backtracking()


def budget(maze: Maze) -> int:
    # In proportion to the area, so that what passes on the largest field passes on all.
    steps = 200_000 + MOST_STEPS * maze.area // LARGEST**2
    if not is_too_open(maze):
        steps += 5 * max(maze.walks("S"), maze.walks("E")) * len(maze.free)
    return min(steps, MOST_STEPS)
