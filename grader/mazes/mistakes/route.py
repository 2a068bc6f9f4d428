"""Mistakes in maze_path."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from grader.mazes import grid
from grader.mazes.kind import Case, Run
from grader.mazes.mistakes.evidence import (
    NO_ANSWER,
    TOO_FEW_MOVES,
    Evidence,
    Mistake,
    bordered,
    never_ends,
    raised,
)
from grader.mazes.puzzle import Puzzle
from grader.mazes.route import Route
from grader.sandbox.observation import Opaque, Point, Raised


def _is_path(got: Any) -> bool:
    return type(got) in (list, tuple) and all(type(item) is Point for item in got)


def _is_right(case: Case, path: Any) -> bool:
    return not case.raises and Route().compare(case, path) is None


def _walled(case: Case) -> str:
    """Which of the two ends are walls."""
    return "".join(end for end in "pq" if case.puzzle.points[end] not in case.puzzle.free)


def _always_raises_for(e: Evidence, walled: str) -> bool:
    return e.passes(lambda case: _walled(case) == walled)


def _checks_only(e: Evidence, checked: str, other: str) -> bool:
    return _always_raises_for(e, checked) and e.fails(
        lambda case: _walled(case) == other and not case.puzzle.path
    )


def _no_wall_check(e: Evidence) -> bool:
    """Never checked, or checked on just some of the ways into the function."""
    if not e.every(lambda case, got: case.raises and got is not NO_ANSWER):
        return False
    return e.fails(lambda case: case.raises) or (
        e.every(lambda case, _: case.puzzle.path or not case.is_telling)
        or e.every(lambda case, _: not case.puzzle.path)
    )


def _returns_error(e: Evidence) -> bool:
    def is_error(got: Any) -> bool:
        if isinstance(got, Opaque):
            return got.is_error or got.text == "<type object>"
        return isinstance(got, str) and e.passes(lambda case: case.rule == "no-path")

    return e.every(lambda case, got: case.raises and is_error(got))


def _raises_another_error(e: Evidence) -> bool:
    outcomes = [run.seen.outcome for run in e.failures]
    return (
        "raises" in e.habits
        and e.fails(lambda case: case.raises)
        and e.passes(lambda case: not case.raises)
        and len({o.type if isinstance(o, Raised) else None for o in outcomes} - {None}) == 1
        and all(isinstance(outcome, Raised) for outcome in outcomes)
    )


def uses_start_or_goal(e: Evidence) -> bool:
    def aligned(puzzle: Puzzle) -> Puzzle:
        points = puzzle.points
        return replace(puzzle, points={**points, "start": points["p"], "goal": points["q"]})

    return (
        "reads-start-or-goal" in e.habits
        and e.every(lambda case, _: aligned(case.puzzle) != case.puzzle)
        and e.is_cured_by(aligned)
    )


def _missing_end(case: Case, got: Any) -> bool:
    p, q = ([Point(*case.puzzle.points[end])] for end in "pq")
    if not _is_path(got):
        return got is None and len(case.expected or ()) == 2  # an empty path was taken for none
    return any(_is_right(case, path) for path in ([*p, *got], [*got, *q], [*p, *got, *q]))


def _repeated_square(case: Case, got: Any) -> bool:
    if not (_is_path(got) and got):
        return False
    return _is_right(case, [got[0], *(b for a, b in pairwise(got) if a != b)])


def _tuples(case: Case, got: Any) -> bool:
    return (
        type(got) in (list, tuple)
        and all(isinstance(item, list | tuple) and len(item) == 2 for item in got)
        and all(type(number) is int for item in got for number in item)
        and _is_right(case, [Point(*item) for item in got])
    )


def _keeps_dead_ends(case: Case, got: Any) -> bool:
    """Each square is next to some earlier one, so it is the whole search and not a path."""
    if not (_is_path(got) and got and got[0] == case.puzzle.points["p"]):
        return False
    seen = {got[0]}
    for square in got[1:]:
        if square not in case.puzzle.free or not grid.neighbours(seen, square):
            return False
        seen.add(square)
    return got[-1] == case.puzzle.points["q"] and len(seen) == len(got)


def _ignores_path(case: Case, got: Any) -> bool:
    """It is a route from p, or from the end of the given path, as if there were no such path."""
    puzzle = case.puzzle
    if not (puzzle.path and _is_path(got)):
        return False
    rest = replace(puzzle, path=(), points={**puzzle.points, "p": puzzle.path[-1]})
    return (
        _is_right(replace(case, puzzle=replace(puzzle, path=())), got)
        or _is_right(replace(case, puzzle=rest), got)
        or (
            tuple(got[: len(puzzle.path)]) == puzzle.path
            and _is_right(replace(case, puzzle=rest), got[len(puzzle.path) - 1 :])
        )
    )


def _has_a_choice(case: Case) -> bool:
    puzzle = case.puzzle
    here = (puzzle.path or [puzzle.points["p"]])[-1]
    within_reach = grid.distances(puzzle.free.difference(puzzle.path), here).keys()
    return any(len(grid.neighbours(within_reach, s)) > 2 - (s == here) for s in within_reach)


def _goes_round_loops(e: Evidence) -> bool:
    def loops(case: Case) -> bool:
        return grid.has_loop(case.puzzle.free, case.puzzle.points["p"])

    def goes_round(run: Run) -> bool:
        twice = run.fault and run.fault.kind == "twice"
        # A wall at p can close a loop of its own.
        return bool((never_ends(run) or twice) and (loops(run.case) or run.case.puzzle.path))

    return all(map(goes_round, e.failures)) and e.passes(
        lambda case: case.rule == "finds-path" and not loops(case)
    )


def _swaps_x_y(e: Evidence) -> bool:
    def is_symmetric(case: Case) -> bool:
        puzzle = case.puzzle
        return (
            puzzle.width == puzzle.height
            and all((y, x) in puzzle.free for x, y in puzzle.free)
            and all(x == y for x, y in puzzle.points.values())
            and not puzzle.path
        )

    return "swaps-x-y" in e.habits and not any(is_symmetric(run.case) for run in e.failures)


def _steps_off_the_edge(e: Evidence) -> bool:
    return all(
        raised(run, "IndexError")
        or raised(run, "ValueError")
        or (run.fault and run.fault.square and not run.case.puzzle.holds(run.fault.square))
        for run in e.failures
    ) and e.is_cured_by(bordered)


def _misses_a_direction(e: Evidence) -> bool:
    def predicts(moves: tuple[grid.Square, ...], run: Run) -> bool:
        puzzle = run.case.puzzle
        reached = grid.distances(puzzle.free, puzzle.points["p"], moves)
        return (puzzle.points["q"] in reached) == (run.fault is None)

    plain = [run for run in e.runs if run.case.rule == "finds-path"]
    return (
        e.every(lambda _, got: got is None)
        and any(run.fault for run in plain)
        and any(all(predicts(moves, run) for run in plain) for moves in TOO_FEW_MOVES)
    )


def _same_stand_in(e: Evidence) -> bool:
    return (
        e.every(
            lambda case, got: not case.raises and case.expected is None and got is not NO_ANSWER
        )
        and not e.every(lambda _, got: got and isinstance(got, list | tuple))  # that is a path
        and len({repr(e.got(run)) for run in e.failures}) == 1
        and any(not run.fault for run in e.runs if run.case.expected and run.case.is_telling)
    )


def _finds_nothing(e: Evidence) -> bool:
    return e.every(lambda case, got: case.expected and got is None)


USES_START_OR_GOAL = Mistake(
    "uses-start-or-goal",
    "Still uses M.start or M.goal",
    "It works only when the maze's own start and goal happen to be p and q. The lecture's solver "
    "used those two. Find each place where yours still does.",
    uses_start_or_goal,
)
MISTAKES = (
    Mistake(
        "returns-error",
        "Returns the error instead of raising it",
        "You notice the wall, but hand the complaint back as if it were an answer. Which statement "
        "makes an error interrupt the caller?",
        _returns_error,
    ),
    Mistake(
        "one-end-checked",
        "Checks only one end for a wall",
        "You raise the error when one of p and q is a wall, but not when it is the other.",
        lambda e: (
            e.rule == "wall-raises" and (_checks_only(e, "p", "q") or _checks_only(e, "q", "p"))
        ),
    ),
    Mistake(
        "both-ends-needed",
        "Raises only when both ends are walls",
        "One wall is enough to make the question meaningless. Read your condition aloud, with p a "
        "wall and q free.",
        lambda e: (
            e.rule == "wall-raises"
            and _always_raises_for(e, "pq")
            and e.fails(lambda case: len(_walled(case)) == 1)
        ),
    ),
    Mistake(
        "no-wall-check",
        "Does not raise ValueError for a wall",
        "When p or q is a wall, the function must raise ValueError, whatever else it was given. "
        "Ask the maze about both, before anything can return.",
        _no_wall_check,
    ),
    Mistake(
        "wrong-error",
        "Raises another kind of error",
        "You notice the wall, but the caller is waiting for a ValueError in particular.",
        _raises_another_error,
    ),
    USES_START_OR_GOAL,
    Mistake(
        "wrong-no-path-value",
        "Something other than None for no path",
        "You see that there is no path, but say so with another value. The caller tests for None, "
        "and an empty list or False is not None.",
        _same_stand_in,
    ),
    Mistake(
        "reversed-path",
        "The path is backwards",
        "The squares are right, but they run from q to p. At which end do you add each square?",
        lambda e: e.every(lambda case, got: _is_path(got) and _is_right(case, got[::-1])),
    ),
    Mistake(
        "missing-end",
        "Leaves out an end",
        "The path must hold both p and q. What is your path before the first step, and is the last "
        "square added before you return or after?",
        lambda e: e.every_telling(_missing_end) and not _finds_nothing(e),
    ),
    Mistake(
        "square-added-twice",
        "Adds a square twice",
        "The route is right, but a square stands in it twice running. Two places in your code both "
        "think that it is their job to add it.",
        lambda e: e.every(_repeated_square),
    ),
    Mistake(
        "tuples",
        "Pairs of numbers instead of Point2",
        "The route is right, but its squares are plain pairs, and (1, 2) never equals Point2(1,2). "
        "Pairs are fine inside your search, but not in the answer.",
        lambda e: e.every_telling(_tuples),
    ),
    Mistake(
        "ignores-path",
        "Does not build on the given path",
        "When `path` is given, those steps are already taken. The answer begins with all of them, "
        "carries on from the last, and never comes back to any.",
        lambda e: e.passes(lambda case: case.rule == "finds-path") and e.every(_ignores_path),
    ),
    Mistake(
        "never-undoes",
        "Dead ends stay in the path",
        "Your answer holds every square that you tried, so it jumps where a dead end was given up. "
        "When a step leads nowhere, what should happen to it?",
        lambda e: e.every(lambda case, got: case.expected and _keeps_dead_ends(case, got)),
    ),
    Mistake(
        "compares-with-is",
        "Compares points with `is`",
        "`is` asks whether two things are the very same object. The maze hands out new points all "
        "the time, so two points for one square are equal, but are not the same object.",
        lambda e: (
            "compares-with-is" in e.habits
            and (_finds_nothing(e) or all(map(never_ends, e.failures)))
        ),
    ),
    Mistake(
        "result-dropped",
        "Throws away what the recursive call found",
        "The recursive call finds the path, but nothing looks at what it returns. Each level has "
        "to pass the answer up to the one that called it.",
        lambda e: (
            "drops-result" in e.habits
            and _finds_nothing(e)
            and e.fails(lambda case: case.rule == "finds-path" and len(case.expected) > 2)
        ),
    ),
    Mistake(
        "missing-direction",
        "Never moves in one direction",
        "You find just the paths that can do without one of the four moves. Check each of yours.",
        _misses_a_direction,
    ),
    Mistake(
        "first-neighbour-only",
        "Gives up after the first neighbour",
        "It works in a corridor, and fails where there is a choice. When one neighbour leads "
        "nowhere, the others still need their turn. When does your loop return?",
        lambda e: (
            "leaves-loop-early" in e.habits
            and e.every(lambda case, got: case.expected and got is None and _has_a_choice(case))
        ),
    ),
    Mistake(
        "previous-square-only",
        "Avoids only the square that it just left",
        "That is enough in a maze without loops. With a loop, you come back to an older square "
        "from another side, and go round again. Which squares must a step avoid?",
        lambda e: any(never_ends(run) for run in e.runs) and _goes_round_loops(e),
    ),
    Mistake(
        "swaps-x-y",
        "Swaps x and y",
        "The grid is a list of rows, so the row comes first there. In a Point2, x comes first. "
        "Which of x and y picks the row?",
        _swaps_x_y,
    ),
    Mistake(
        "off-the-edge",
        "Steps off the edge",
        "It works when the maze has a wall all round it, but not every maze has one. Is each "
        "square on the grid before you ask about it? An index of -1 is no error in Python.",
        lambda e: e.rule != "wall-raises" and _steps_off_the_edge(e),
    ),
    Mistake(
        "endless-recursion",
        "The recursion never ends",
        "Your function keeps calling itself, even without a loop in the maze. Does each call get "
        "a longer path than the last, and does it keep off the squares in that path?",
        lambda e: (
            all(raised(run, "RecursionError") for run in e.failures)
            and any(run.case.puzzle.area < 20 for run in e.failures)
        ),
    ),
    Mistake(
        "no-recursion",
        "The search is not recursive",
        "The answers are right, but this exercise is about recursion, and your own calls go no "
        "deeper on a longer path. Take one step, and let a call to yourself find the rest.",
        lambda e: True,
        "recursive",
    ),
)
