"""Mistakes that any problem can show."""

from grader.mazes.kind import is_number
from grader.mazes.mistakes.evidence import Evidence, Mistake, raised


def _off_by_one(e: Evidence) -> bool:
    # Part marks hang on this, so it must be out by the same one on every ordinary case.
    first_rule = next(iter(e.kind.checks))
    if e.rule != first_rule or not e.every(lambda c, got: is_number(got) and is_number(c.expected)):
        return False
    errors = {e.got(run) - run.case.expected for run in e.failures}
    ordinary = e.fails(
        lambda case: (
            case.rule == first_rule
            and is_number(case.expected)
            and case.expected > 1
            and len({case.puzzle.points[at] for at in e.kind.letters}) == len(e.kind.letters)
        )
    )
    return errors in ({1}, {-1}) and ordinary


OFF_BY_ONE = Mistake(
    "off-by-one",
    "Always out by one",
    "Every answer is out by exactly one. A walk over three squares takes two steps: which of the "
    "two are you counting, and what does your count start at?",
    _off_by_one,
)
NUMBER_AS_TEXT = Mistake(
    "number-as-text",
    "The number comes back as text",
    'The digits are right, but "6" is text and 6 is a number. Return the number itself.',
    lambda e: not e.kind.is_program and e.every(lambda case, got: got == str(case.expected)),
)
MISTAKES = (
    Mistake(
        "not-started",
        "Not written yet",
        "This function has no body of its own yet. Begin with the smallest example in the handout: "
        "solve it by hand, then make your code do the same.",
        lambda e: "empty" in e.habits,
    ),
    Mistake(
        "never-returns",
        "No value is returned",
        "Your function never returns a value, so its caller gets None. Printing an answer shows it "
        "to you, but only `return` hands it back.",
        lambda e: "no-return" in e.habits and e.every(lambda _, got: got is None),
    ),
    Mistake(
        "point-in-set",
        "A Point2 in a set, or as a dict key",
        "A Point2 can be changed, so Python does not let it into a set or be a dict's key. What "
        "could stand for a square, and cannot be changed? A list of points works too.",
        lambda e: all(raised(run, "TypeError", "unhashable type: 'Point2'") for run in e.failures),
    ),
    Mistake(
        "paints-maze",
        "Changes the maze",
        "The maze belongs to the caller, so even a change that you undo later counts. Keep your "
        "notes somewhere of your own. A shallow copy still shares its rows with the original.",
        lambda e: True,
        "unchanged",
    ),
    Mistake(
        "mutable-default",
        "A default argument that remembers",
        "A default such as `[]` or `set()` is made once, when `def` runs, and every call shares "
        "it. So this call began with what the last one left. When should the new one be made?",
        lambda e: "mutable-default" in e.habits and "global-state" not in e.habits,
        "repeatable",
    ),
    Mistake(
        "global-state",
        "Something outside the function remembers",
        "Your function keeps notes in something that outlives the call, so the next call starts "
        "with old notes. Where could they be made, so that each search gets its own?",
        lambda e: "global-state" in e.habits and "mutable-default" not in e.habits,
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
)
