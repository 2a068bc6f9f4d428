"""Points and vectors in the plane: part of the course library."""

from __future__ import annotations

import math
from typing import Any


class Point2:
    """A position. Points can be compared with ==, but cannot go in a set or be dict keys."""

    def __init__(self, x: Any, y: Any, verbose: bool = False) -> None:
        self.x = x
        self.y = y
        self.verbose = verbose
        if verbose:
            _announce(self, "__init__")

    def __eq__(self, other: Any) -> bool:
        if self.verbose:
            _announce(self, "__eq__")
        try:  # most points differ, and a search compares very many
            if self.x != other.x or self.y != other.y:
                return False
        except AttributeError:
            return False
        return isinstance(other, Point2)

    def __add__(self, other: Vector2) -> Point2:
        if self.verbose:
            _announce(self, "__add__")
        if isinstance(other, Vector2):
            return Point2(self.x + other.x, self.y + other.y)
        return NotImplemented

    def __sub__(self, other: Point2 | Vector2) -> Point2 | Vector2:
        if self.verbose:
            _announce(self, "__sub__")
        if isinstance(other, Point2):
            return Vector2(self.x - other.x, self.y - other.y)
        if isinstance(other, Vector2):
            return Point2(self.x - other.x, self.y - other.y)
        return NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x},{self.y})"


class Vector2:
    """A displacement from one point to another."""

    def __init__(self, x: Any, y: Any, verbose: bool = False) -> None:
        self.x = x
        self.y = y
        self.verbose = verbose
        if verbose:
            _announce(self, "__init__")

    def __eq__(self, other: object) -> bool:
        if self.verbose:
            _announce(self, "__eq__")
        return isinstance(other, Vector2) and self.x == other.x and self.y == other.y

    def __add__(self, other: Point2 | Vector2) -> Point2 | Vector2:
        if self.verbose:
            _announce(self, "__add__")
        if isinstance(other, Vector2):
            return Vector2(self.x + other.x, self.y + other.y)
        if isinstance(other, Point2):
            return Point2(self.x + other.x, self.y + other.y)
        return NotImplemented

    def __sub__(self, other: Vector2) -> Vector2:
        if self.verbose:
            _announce(self, "__sub__")
        if isinstance(other, Vector2):
            return Vector2(self.x - other.x, self.y - other.y)
        return NotImplemented

    def __mul__(self, factor: float) -> Vector2:
        if self.verbose:
            _announce(self, "__mul__")
        if isinstance(factor, (int, float)):
            return Vector2(self.x * factor, self.y * factor)
        return NotImplemented

    __rmul__ = __mul__

    def __abs__(self) -> float:
        if self.verbose:
            _announce(self, "__abs__")
        return math.hypot(self.x, self.y)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x},{self.y})"


def _announce(owner: object, method: str) -> None:
    print(f"called: {type(owner).__name__}.{method}")
