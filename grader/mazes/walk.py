"""shortestWalk: the fewest steps from S to E across a field drawn as text."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from grader.mazes import grid
from grader.mazes.kind import FAIR_WALKS, REPEATABLE, Case, Check, Kind, Sketch, Unfit
from grader.mazes.on_maze import import_line
from grader.mazes.puzzle import Puzzle

LARGEST = 20
MOST_STEPS = 10_000_000


class Walk(Kind):
    letters = "SE"
    checks = {
        "shortest": Check("Returns the fewest steps from S to E"),
        "unreachable": Check("Returns -1 where there is no route"),
        "efficient": Check("Finishes fields too big for trying every route", "speed"),
        "repeatable": REPEATABLE,
    }

    def case(self, puzzle: Puzzle) -> Case:
        start, end = puzzle.points["S"], puzzle.points["E"]
        if max(puzzle.width, puzzle.height) > LARGEST:
            raise Unfit(f"a field is at most {LARGEST}×{LARGEST}")
        if start == end or not {start, end} <= puzzle.free:
            raise Unfit("S and E must be two different free squares")
        if puzzle.path or len(puzzle.points) > 2:
            raise Unfit("a field has no path, start or goal")
        answer = grid.distances(puzzle.free, start).get(end, -1)
        walks = grid.count_walks(puzzle.free, start, FAIR_WALKS)
        if walks <= FAIR_WALKS:  # some search from the other end
            walks = max(walks, grid.count_walks(puzzle.free, end, FAIR_WALKS))
        heavy = walks > FAIR_WALKS
        # In proportion to the area, so that what passes on the largest field passes on all.
        steps = 200_000 + MOST_STEPS * puzzle.area // LARGEST**2
        steps += 0 if heavy else 5 * walks * len(puzzle.free)
        rule = "shortest" if answer >= 0 else "unreachable"
        return Case(puzzle, rule, answer, min(steps, MOST_STEPS), heavy=heavy)

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        free = Puzzle(rows, {}).free
        start, end = random.sample(sorted(free), 2)
        within_reach = list(grid.distances(free, start))[1:]
        if within_reach and random.random() < 0.6:  # long walks give mistakes room to show
            end = random.choice(within_reach[len(within_reach) // 2 :])
        return Puzzle(rows, {"S": start, "E": end})

    def rows(self, puzzle: Puzzle) -> tuple[str, ...]:
        return puzzle.lettered(self.letters)

    def arguments(self, puzzle: Puzzle) -> dict[str, Any]:
        return {"field": self.rows(puzzle)}

    def call(self, function: str, puzzle: Puzzle) -> str:
        return f"{function}({json.dumps(self.rows(puzzle))})"

    def script(self, file: str, function: str, puzzles: Sequence[Puzzle]) -> str:
        calls = [self.call(function, puzzle) for puzzle in puzzles]
        if file.endswith(".js"):
            return "\n".join([f"// At the end of {file}:", *(f"console.log({c});" for c in calls)])
        return "\n".join([import_line(file, function), "", *(f"print({c})" for c in calls)])

    def sketch(self, case: Case, value: object) -> Sketch:
        free, start, end = case.puzzle.free, case.puzzle.points["S"], case.puzzle.points["E"]
        return Sketch(grid.route(free, start, end) or (), numbers=grid.distances(free, start))
