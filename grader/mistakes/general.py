"""Mistakes that any problem can show."""

from pathlib import PurePath

from grader.mistakes.evidence import Mistake


def id_of(wrong_solution: PurePath) -> str:
    return wrong_solution.stem.replace("_", "-")


NOT_STARTED = Mistake(
    "not-started",
    "Not written yet",
    "This function has no body of its own yet. Begin with the smallest example in the handout: "
    "solve it by hand, then make your code do the same.",
    lambda e: "empty" in e.patterns,
)
# These come before a problem's own, and the rest after.
FIRST = (
    NOT_STARTED,
    Mistake(
        "never-returns",
        "No value is returned",
        "Your function never returns a value, so its caller gets None. Printing an answer shows it "
        "to you, but only `return` hands it back.",
        lambda e: "no-return" in e.patterns and e.every(lambda _, got: got is None),
    ),
)
LAST = (
    Mistake(
        "paints-maze",
        "Changes the maze",
        "The maze belongs to the caller. Keep your notes somewhere of your own. A shallow copy "
        "still shares its rows with the original.",
        lambda e: True,
        "unchanged",
    ),
    Mistake(
        "mutable-default",
        "A default argument that remembers",
        "A default such as `[]` or `set()` is made once, when `def` runs, and every call shares "
        "it. So this call began with what the last one left. When should the new one be made?",
        lambda e: "mutable-default" in e.patterns and "global-state" not in e.patterns,
        "repeatable",
    ),
    Mistake(
        "global-state",
        "Something outside the function remembers",
        "Your function keeps notes in something that outlives the call, so the next call starts "
        "with old notes. Where could they be made, so that each search gets its own?",
        lambda e: "global-state" in e.patterns and "mutable-default" not in e.patterns,
        "repeatable",
    ),
    Mistake(
        "remembers",
        "One call affects the next",
        "Something lives on from one call to the next. Look for a default argument such as `[]`, "
        "and for anything that is made outside the function and changed inside it.",
        lambda e: True,
        "repeatable",
    ),
    Mistake(
        "no-recursion",
        "The search is not recursive",
        "The answers are right, but this exercise is about recursion, and your own calls go no "
        "deeper on a longer path. Take one step, and let a call to yourself find the rest.",
        lambda e: True,
        "recursive",
    ),
    Mistake(
        "too-slow",
        "Does the same work over and over",
        "Small mazes are fine, but the work grows too fast. Count how often your code handles one "
        "square of an open field: a few times should be enough.",
        lambda e: e.passes(lambda case: not case.is_large),
        "speed",
    ),
)
