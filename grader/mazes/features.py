"""What a problem adds to its mazes' walls: points, tiles, values and conditions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from grader.immutable import immutable
from grader.mazes.grid import Square
from grader.mazes.maze import InvalidMaze, Maze

_FAR = 0.6  # how often the second point is far from the first, which gives mistakes room to show


class Feature:
    def draw(self, maze: Maze, random: Random) -> Maze:
        return maze

    def mend(self, maze: Maze) -> Maze:
        """Put right what turning or cutting the maze has upset."""
        return maze

    def check(self, maze: Maze) -> None:
        """Raises InvalidMaze."""

    def simpler(self, maze: Maze) -> Iterator[Maze]:
        return iter(())


@immutable
class Points(Feature):
    names: tuple[str, ...]
    apart: bool
    on_walls: bool
    optional: bool
    is_drawn: bool  # at random

    def draw(self, maze: Maze, random: Random) -> Maze:
        if self.optional or not self.is_drawn:
            return maze
        taken = set(maze.points.values()) if self.apart else set()
        free = [at for at in maze.find(".") or sorted(maze.free) if at not in taken]
        free = [at for at in free if _is_cell(maze, at)]
        if len(free) < (len(self.names) if self.apart else 1):
            raise InvalidMaze("it has too few free squares for the points")
        if not self.apart:
            return maze.with_points(**{name: random.choice(free) for name in self.names})
        squares = random.sample(free, len(self.names))
        others = set(free).difference(squares[:1], squares[2:]) if squares[1:] else set()
        within_reach = [at for at in maze.distances(squares[0]) if at in others]
        if within_reach and random.random() < _FAR:
            squares[1] = random.choice(within_reach[len(within_reach) // 2 :])
        return maze.with_points(**dict(zip(self.names, squares, strict=True)))

    def mend(self, maze: Maze) -> Maze:
        squares = (maze.points[name] for name in self.names if name in maze.points)
        under = {at: "." for at in squares if maze[at] not in "#."}
        return maze.with_tiles(under) if under else maze

    def check(self, maze: Maze) -> None:
        for name in self.names:
            if not (at := maze.points.get(name)):
                if self.optional:
                    continue
                raise InvalidMaze(f"the maze has no {name}; draw it in")
            if not maze.holds(at):
                raise InvalidMaze(f"{name} is off the maze; [0, 0] is the top left")
            if not self.on_walls and (maze[at] == "#" or not _is_cell(maze, at)):
                raise InvalidMaze(f"{name} must be on a free {'cell' if maze.thin else 'square'}")
            if self.apart and list(maze.points.values()).count(at) > 1:
                raise InvalidMaze(f"{name} must have a square to itself")

    def simpler(self, maze: Maze) -> Iterator[Maze]:
        for name in self.names if self.optional else ():
            yield replace(maze, points={k: at for k, at in maze.points.items() if k != name})


@immutable
class FixedPoint(Feature):
    name: str
    at: Square  # a negative number counts from the far side

    def draw(self, maze: Maze, random: Random) -> Maze:
        if not maze.holds(square := self._square(maze)):
            raise InvalidMaze(f"it is too small to hold {self.name}")
        return self.mend(maze).with_tiles({square: "."})

    def mend(self, maze: Maze) -> Maze:
        return maze.with_points(**{self.name: self._square(maze)})

    def _square(self, maze: Maze) -> Square:
        x, y = self.at
        return x + maze.width if x < 0 else x, y + maze.height if y < 0 else y


@immutable
class Tiles(Feature):
    tiles: str
    share: float
    counts: tuple[int, ...]  # how many of each there may be; if empty, any number

    def draw(self, maze: Maze, random: Random) -> Maze:
        taken = set(maze.points.values())
        floor = [at for at in maze.find(".") if at not in taken and _is_cell(maze, at)]
        if not self.counts:
            chosen = [at for at in floor if random.random() < self.share]
            return maze.with_tiles({at: random.choice(self.tiles) for at in chosen})
        wanted = "".join(tile * random.choice(self.counts) for tile in self.tiles)
        if len(floor) < len(wanted):
            raise InvalidMaze(f"it has too few free squares for the tiles {self.tiles}")
        return maze.with_tiles(dict(zip(random.sample(floor, len(wanted)), wanted, strict=True)))

    def mend(self, maze: Maze) -> Maze:
        if self.share < 1:
            return maze
        bare = set(maze.find(".")).difference(maze.points.values())
        return maze.with_tiles({at: self.tiles[0] for at in bare if _is_cell(maze, at)})

    def check(self, maze: Maze) -> None:
        for tile in self.tiles if self.counts else ():
            if (count := "".join(maze.rows).count(tile)) not in self.counts:
                allowed = " or ".join(map(str, sorted(set(self.counts))))
                raise InvalidMaze(f"it has {count} of the tile {tile}, and must have {allowed}")


@immutable
class Value(Feature):
    name: str
    choices: Sequence[Any]

    def draw(self, maze: Maze, random: Random) -> Maze:
        # The two ends are where mistakes are, and a long range would hardly ever give them.
        ends = self.choices[0], self.choices[-1]
        chosen = random.choice(ends if random.random() < 0.2 else self.choices)
        return maze.with_values(**{self.name: chosen})

    def check(self, maze: Maze) -> None:
        if self.name not in maze.values:
            raise InvalidMaze(f"it has no {self.name}; add `values: {{{self.name}: ...}}`")

    def simpler(self, maze: Maze) -> Iterator[Maze]:
        if (now := maze.values[self.name]) in self.choices:
            at = self.choices.index(now)
            for earlier in sorted({0, at // 2, max(at - 1, 0)}):
                yield maze.with_values(**{self.name: self.choices[earlier]})


@immutable
class Condition(Feature):
    holds: Callable[[Maze], object]
    reason: str

    def check(self, maze: Maze) -> None:
        if not self.holds(maze):
            raise InvalidMaze(self.reason)


@immutable
class Change(Feature):
    change: Callable[[Maze, Random], Maze]

    def draw(self, maze: Maze, random: Random) -> Maze:
        return self.change(maze, random)


def _is_cell(maze: Maze, square: Square) -> bool:
    return not maze.thin or bool(square[0] % 2 and square[1] % 2)
