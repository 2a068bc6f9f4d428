"""Work of the grader's own, which can be done while it would only be waiting for a worker."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

T = TypeVar("T")


class Meanwhile:
    def __init__(self) -> None:
        self._tasks: list[Callable[[], object]] = []

    def add(self, task: Callable[[], T]) -> Callable[[], T]:
        """Gives a function that returns the task's result, and does the task if nothing has."""
        self._tasks.append(once := cache(task))
        return once

    def do_all(self) -> None:
        while self._tasks:
            self._tasks.pop(0)()

    def forget(self) -> None:
        self._tasks.clear()
