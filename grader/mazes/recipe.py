"""Making one random maze from a recipe in the YAML."""

from dataclasses import dataclass
from random import Random

from grader.mazes import grid
from grader.mazes.generators import carve

SCATTER = "scatter"


@dataclass(frozen=True)
class Recipe:
    generator: str
    size: tuple[int, int]
    count: int
    walls: tuple[float, float] = (0.1, 0.4)  # for scatter: the share of squares
    loops: int = 0  # open up to this many walls afterwards
    blocks: int = 0  # and fill up to this many free squares, which seals parts off
    hidden: bool = False

    def maze(self, width: int, height: int, random: Random) -> tuple[str, ...]:
        if self.generator == SCATTER:
            share = random.uniform(*self.walls)
            free = {(x, y) for x in range(width) for y in range(height) if random.random() >= share}
        else:
            # Without its border, a maze shows mistakes at the edge.
            trim = int(random.random() < 0.3)
            width, height = (max(3, size - 1 + size % 2) for size in (width, height))
            carved = carve(self.generator, width + 2 * trim, height + 2 * trim, random)
            free = {(x - trim, y - trim) for x, y in carved}
        inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
        walls = [square for square in inside if square not in free]
        free.update(_some(walls, self.loops, random))
        free.difference_update(_some(sorted(free), self.blocks, random))
        return grid.draw(free, width, height)


def _some(squares: list[grid.Square], most: int, random: Random) -> list[grid.Square]:
    return random.sample(squares, min(len(squares), random.randint(min(most, 1), most)))
