"""Copies of a program's values, each stored once. No method that a student wrote is called."""

from collections import deque
from itertools import chain, islice
from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any

from grader.languages.python.worker.classes import lineage_of, members_of, name_of

_DEEPEST, _MOST_ITEMS, _LONGEST_TEXT, _SHORT = 5, 500, 200, 5
_BASES = bool, int, float, complex, str, list, tuple, set, frozenset, deque, dict
_CODE = {"function", "builtin_function_or_method", "method", "module", "_lru_cache_wrapper"}


def class_name(value: object) -> str:
    return str.__str__(name_of(type(value)))[:40]


def is_code(value: object) -> bool:
    return issubclass(type(value), type) or class_name(value) in _CODE


class ValueTable:
    """A value is a number, a string, or the one-item tuple of a row's number.

    A row is a sort, a name, and the values in it. Those of a dict or an object alternate.
    """

    def __init__(self) -> None:
        self.rows: dict[tuple[Any, ...], tuple[int]] = {}
        self.work = 0
        self._kinds: dict[int, tuple[type, Any, list[tuple[str, Any]]]] = {}
        self._copied: dict[tuple[int, int], tuple[object, Any]] = {}
        # Short tuples of numbers. A search holds hundreds, and each is met again at every step.
        self._lasting: dict[tuple[int, int], tuple[object, Any]] = {}

    def forget(self) -> None:
        """The program has moved on, so anything may have changed."""
        self._copied.clear()

    def row(self, *row: Any) -> tuple[int]:
        return self.rows.setdefault(row, (len(self.rows),))

    def add(self, value: Any, depth: int = 0) -> Any:
        self.work += 1
        kind = type(value)
        if kind is int and -(10**18) < value < 10**18:
            return value
        if kind is str:
            return value if len(value) <= _LONGEST_TEXT else value[:_LONGEST_TEXT] + "…"
        if lasting := self._lasting.get(key := (id(value), depth)):
            self.work += len(value)
            return lasting[1]
        if kind is tuple and len(value) < _SHORT and all(type(item) is int for item in value):
            self._lasting[key] = value, self._copy(value, depth)
            return self._lasting[key][1]
        if key not in self._copied:
            self._copied[key] = value, self._copy(value, depth)
        return self._copied[key][1]

    def _copy(self, value: Any, depth: int) -> Any:
        _, base, fields = self._kinds.get(id(type(value))) or self._learn(type(value))
        name = class_name(value)
        if value is None or base in (bool, float, complex):
            return self.row("word", base.__repr__(value) if base else "None")
        if base is int:
            is_long = int.bit_length(value) > 200
            return self.row("word", "a very long number" if is_long else int.__repr__(value))
        if base is str:
            return self.add(str.__str__(value))
        if depth >= _DEEPEST:
            return self.row("word", "…")
        if base is dict:
            pairs = chain.from_iterable(islice(dict.items(value), _MOST_ITEMS))
            return self._holding("dict", "", list(pairs), dict.__len__(value), depth)
        if base is tuple and fields:
            named = zip((field for field, _ in fields), tuple.__iter__(value), strict=False)
            return self._holding("object", name, [*chain.from_iterable(named)], 0, depth)
        if base:
            items = list(islice(base.__iter__(value), _MOST_ITEMS))
            return self._holding(base.__name__, "", items, base.__len__(value), depth)
        held = {} if is_code(value) else _attributes(value, fields)
        if name.endswith("Queue") and "not_empty" in held and "queue" in held:
            return self.add(held["queue"], depth)
        if not held:
            return self.row("word", f"<{name}>")
        return self._holding("object", name, [*chain.from_iterable(held.items())], 0, depth)

    def _holding(self, sort: str, name: str, items: list[Any], length: int, depth: int) -> Any:
        name = f"{length} items" if length > _MOST_ITEMS else name
        return self.row(sort, name, *[self.add(item, depth + 1) for item in items])

    def _learn(self, kind: type) -> tuple[type, Any, list[tuple[str, Any]]]:
        base = next((base for base in _BASES if issubclass(kind, base)), None)
        fields: list[tuple[str, Any]] = []
        for names in map(members_of, lineage_of(kind)):
            if base is tuple and type(named := names.get("_fields")) is tuple:
                fields = [(name, None) for name in named if type(name) is str]
            for name, slot in () if base else names.items():
                is_slot = type(slot) is MemberDescriptorType and "__slots__" in names
                if is_slot or (type(slot) is GetSetDescriptorType and name == "__dict__"):
                    fields.append((name, slot))
        self._kinds[id(kind)] = kind, base, fields
        return kind, base, fields


def _attributes(value: object, fields: list[tuple[str, Any]]) -> dict[str, Any]:
    found: list[tuple[Any, Any]] = []
    for name, slot in fields:
        try:
            held = slot.__get__(value)
            found += islice(dict.items(held), 30) if name == "__dict__" else [(name, held)]
        except (AttributeError, TypeError):  # a slot that is not filled yet
            continue
    return {name: it for name, it in found if type(name) is str and not name.startswith("__")}
