"""maze_path: any route from p to q will do, so its properties are checked."""

from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import Any

from grader.mazes import grid
from grader.mazes.grid import Square
from grader.mazes.kind import REPEATABLE, UNCHANGED, Case, Check, Fault, Sketch, Unfit, show
from grader.mazes.on_maze import OnMaze
from grader.mazes.puzzle import Puzzle
from grader.sandbox.observation import Point


def _probe(*inside: str) -> Puzzle:
    width = len(inside[0])
    ends = {"p": (0, 0), "q": (width - 1, 0), "start": (0, 0), "goal": (width - 1, 0)}
    return Puzzle(inside, ends).padded(1, width + 2, len(inside) + 2)


class Route(OnMaze):
    letters = "pq"
    replays = True
    checks = {
        "finds-path": Check("Finds a path from p to q"),
        "no-path": Check("Returns None where there is no path"),
        "extends-path": Check("Extends the path that it is given"),
        "wall-raises": Check("Raises ValueError when p or q is a wall"),
        "maze-unchanged": UNCHANGED,
        "recursive": Check("Is recursive", "recursive"),
        "repeatable": REPEATABLE,
    }
    # The comb is for code that loops along corridors and recurses only where they fork.
    probes = _probe(".."), _probe("." * 9), _probe("." * 19), _probe("." * 19, ".#" * 9 + ".")

    def case(self, puzzle: Puzzle) -> Case:
        p, q = puzzle.points["p"], puzzle.points["q"]
        begun = puzzle.path or (p,)
        if begun[0] != p or _first_bad_step(puzzle.free | {p, q}, list(begun)):
            raise Unfit("path must begin at p and go by single steps over free squares, none twice")
        if q in begun[:-1]:
            raise Unfit("path must not go on past q")
        steps = self.budget(puzzle)
        if not {p, q} <= puzzle.free:
            return Case(puzzle, "wall-raises", None, steps, raises="ValueError")
        rest = grid.route(puzzle.free, begun[-1], q, begun)
        whole = [list(square) for square in (*begun[:-1], *rest)] if rest else None
        rule = "extends-path" if puzzle.path else "finds-path" if whole else "no-path"
        return Case(puzzle, rule, whole, steps)

    def place(self, rows: tuple[str, ...], random: Random) -> Puzzle:
        puzzle = super().place(rows, random)
        walls = sorted(grid.free_squares(row.translate({35: ".", 46: "#"}) for row in rows))
        if walls and random.random() < 0.12:
            walled = {end: random.choice(walls) for end in random.choice(["p", "q", "pq"])}
            puzzle = replace(puzzle, points={**puzzle.points, **walled})
        if random.random() < 0.3:
            path = [puzzle.points["p"]]
            for _ in range(random.randrange(8)):
                onward = [s for s in grid.neighbours(puzzle.free, path[-1]) if s not in path]
                if onward and path[-1] != puzzle.points["q"]:
                    path.append(random.choice(onward))
            puzzle = replace(puzzle, path=tuple(path))
        return puzzle

    def stated(self, answer: Any) -> object:
        is_path = isinstance(answer, list) and all(map(_can_be_drawn, answer))
        return [Point(*square) for square in answer] if is_path else answer

    def compare(self, case: Case, value: Any) -> Fault | None:
        puzzle = case.puzzle
        is_path = type(value) in (list, tuple) and all(type(item) is Point for item in value)
        if is_path and list(map(list, value)) == case.expected:
            return None
        if case.expected is None and not (is_path and value):
            wrong = Fault("not-none", "There is no such path, so the answer is None.")
            return None if value is None else wrong
        if value is None:
            return Fault("none", "There is a path, but it was not found.")
        if not is_path:
            return Fault("type", "The answer must be a list of Point2 objects.")
        if not value:
            return Fault("empty", "The path is empty. It must hold both p and q.")
        if value[0] != puzzle.points["p"]:
            return Fault("start", f"The path begins at {value[0]}, not at p.", value[0])
        for theirs, given in zip([*value, None], puzzle.path, strict=False):
            if theirs != given:
                return Fault("begun", "It does not begin with the path that was given.", theirs)
        if fault := _first_bad_step(puzzle.free, value):
            return fault
        if value[-1] != puzzle.points["q"]:
            return Fault("end", f"The path ends at {value[-1]}, not at q.", value[-1])
        return None

    def describe(self, case: Case) -> str:
        if case.expected is None:
            return "None"
        path = show([Point(*square) for square in case.expected])
        is_only_one = not grid.has_loop(case.puzzle.free, case.puzzle.points["p"])
        return path if is_only_one else f"any path from p to q, such as {path}"

    def sketch(self, case: Case, value: Any) -> Sketch:
        items = value if type(value) in (list, tuple) else []
        theirs = [(int(x), int(y)) for x, y in takewhile(_can_be_drawn, items)]
        return Sketch([(x, y) for x, y in case.expected or ()], theirs)


def _can_be_drawn(item: object) -> bool:
    return (
        isinstance(item, tuple | list)
        and len(item) == 2
        and all(type(number) in (int, float) and -1 <= number < 100 for number in item)
    )


def _first_bad_step(free: frozenset[Square], path: list[Any]) -> Fault | None:
    seen: set[Square] = set()
    for before, square in zip([None, *path], path, strict=False):
        if square not in free:
            return Fault("wall", f"The path steps on {square}, which is not a free square.", square)
        if square in seen:
            return Fault("twice", f"The path visits {square} twice.", square)
        if before and grid.apart(before, square) != 1:
            return Fault("jump", f"The path jumps from {before} to {square}.", square)
        seen.add(square)
    return None
