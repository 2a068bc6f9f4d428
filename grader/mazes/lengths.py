"""dist and maze_detour_dist: counting steps in a perfect maze."""

from dataclasses import replace
from random import Random

from grader.mazes import grid
from grader.mazes.grid import Square
from grader.mazes.kind import REPEATABLE, UNCHANGED, Case, Check, Sketch, Unfit
from grader.mazes.on_maze import OnMaze
from grader.mazes.puzzle import Puzzle


def leg(puzzle: Puzzle, start: str, end: str) -> list[Square]:
    """The squares stepped on between two of the points, not counting the first."""
    return (grid.route(puzzle.free, puzzle.points[start], puzzle.points[end]) or [])[1:]


class Distance(OnMaze):
    letters = "pq"
    checks = {
        "distance": Check("Counts the steps from p to q"),
        "maze-unchanged": UNCHANGED,
        "repeatable": REPEATABLE,
    }

    def case(self, puzzle: Puzzle) -> Case:
        if puzzle.path:
            raise Unfit("this problem takes no path")
        if any(puzzle.points[letter] not in puzzle.free for letter in self.letters):
            raise Unfit("the points must be free squares")
        if not grid.is_perfect(puzzle.free):
            raise Unfit("the maze must be perfect: one path between any two free squares")
        return Case(puzzle, next(iter(self.checks)), self.answer(puzzle), 3 * self.budget(puzzle))

    def answer(self, puzzle: Puzzle) -> int:
        return len(leg(puzzle, "p", "q"))

    def sketch(self, case: Case, value: object) -> Sketch:
        return Sketch([case.puzzle.points["p"], *leg(case.puzzle, "p", "q")])


class Detour(Distance):
    letters = "pqx"
    checks = {
        "detour": Check("Counts the extra steps needed to stop at x"),
        "maze-unchanged": UNCHANGED,
        "repeatable": REPEATABLE,
    }

    def answer(self, puzzle: Puzzle) -> int:
        return len(leg(puzzle, "p", "x")) + len(leg(puzzle, "x", "q")) - len(leg(puzzle, "p", "q"))

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        puzzle = super().place(rows, random)
        if self.answer(puzzle) == 0:  # too common in a small maze, so give x a second chance
            return replace(
                puzzle, points={**puzzle.points, "x": random.choice(sorted(puzzle.free))}
            )
        return puzzle

    def describe(self, case: Case) -> str:
        direct = len(leg(case.puzzle, "p", "q"))
        return (
            f"{case.expected} ({direct + case.expected} by way of x, less {direct} straight there)"
        )

    def sketch(self, case: Case, value: object) -> Sketch:
        puzzle = case.puzzle
        return Sketch([puzzle.points["p"], *leg(puzzle, "p", "x"), *leg(puzzle, "x", "q")])
