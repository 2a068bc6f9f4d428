"""The sizes of maze that the gallery can show, in squares, walls included."""

import re

from grader.errors import BadInput

Size = tuple[int, int]

ALWAYS_OFFERED = (21, 15), (31, 21), (51, 31)
SMALLEST = 15  # below this, there is seldom room for the routes to differ
LARGEST = 75  # above this, a square is a speck when seven mazes share a screen


def read_size(text: str) -> Size:
    """Walls and corridors take turns, so an even side grows by one."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match or not all(SMALLEST <= int(side) <= LARGEST for side in match.groups()):
        raise BadInput(
            f'--size "{text}": give a width and a height, '
            f"each from {SMALLEST} to {LARGEST} squares, such as 31x21"
        )
    return int(match[1]) | 1, int(match[2]) | 1
