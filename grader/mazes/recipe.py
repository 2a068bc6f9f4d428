"""Making the walls of one random maze."""

from itertools import product
from random import Random

from grader.immutable import immutable
from grader.mazes import grid

SCATTER = "scatter"
QUICK = SCATTER, "backtracker", "prim"  # the others take minutes on a million squares
CARVERS = (
    *("backtracker", "prim", "kruskal", "wilson"),
    *("aldous-broder", "hunt-and-kill", "eller", "binary-tree"),
)


@immutable
class Recipe:
    generator: str
    size: tuple[int, int]  # the least and most on a side: squares, or cells where walls are thin
    walls: tuple[float, float] = (0.1, 0.4)  # for scatter: the share of squares
    loops: int = 0  # open up to this many walls afterwards
    blocks: int = 0  # and fill up to this many free squares, which seals parts off

    def rows(
        self, width: int, height: int, random: Random, walled: bool = False, thin: bool = False
    ) -> tuple[str, ...]:
        if thin:
            width, height = 2 * width + 1, 2 * height + 1
        free, width, height = self._free_squares(width, height, random, walled or thin)
        inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
        cells = {(x, y) for x, y in inside if x % 2 and y % 2} if thin else set()
        if thin:
            inside = [(x, y) for x, y in inside if (x + y) % 2]
        if walled or thin:
            free.intersection_update(inside)
        free.update(_some([square for square in inside if square not in free], self.loops, random))
        free.difference_update(_some(sorted(free), self.blocks, random))
        return grid.draw(free | cells, width, height)

    def _free_squares(
        self, width: int, height: int, random: Random, walled: bool
    ) -> tuple[set[grid.Square], int, int]:
        """With the width and height, which carving makes odd."""
        if self.generator == SCATTER:
            share = random.uniform(*self.walls)
            squares = product(range(width), range(height))
            return {square for square in squares if random.random() >= share}, width, height
        from grader.mazes.generators import carve  # no kit holds it, since it is a solution

        # Without its border, a maze shows mistakes at the edge.
        trim = 1 if random.random() < 0.3 and not walled else 0
        width, height = (max(3, size - 1 + size % 2) for size in (width, height))
        carved = carve(self.generator, width + 2 * trim, height + 2 * trim, random)
        return {(x - trim, y - trim) for x, y in carved}, width, height


def _some(squares: list[grid.Square], most: int, random: Random) -> list[grid.Square]:
    return random.sample(squares, min(len(squares), random.randint(min(most, 1), most)))
