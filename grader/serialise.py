"""Dataclasses to and from JSON, with the standard library alone, as the student's kit needs."""

import dataclasses
import hashlib
import json
import types
import typing
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def to_json(record: object) -> str:
    return json.dumps(record, default=_fields, allow_nan=False)


def digest(record: object) -> str:
    return hashlib.sha256(to_json(record).encode()).hexdigest()[:16]


def from_data(kind: type[T], data: Any) -> T:
    """Rebuild a record. Fields that the data lacks take their defaults; unknown ones are left."""
    hint: Any = kind
    record: T = _reader(hint)(data)
    return record


def _fields(record: Any) -> dict[str, object]:
    kind: Any = type(record)
    return {key: getattr(record, name) for key, name in _keys(kind).items()}


@cache
def _keys(kind: Any) -> dict[str, str]:
    """Each field by the key that it is stored under, which outlasts a change of its name."""
    return {field.metadata.get("key", field.name): field.name for field in dataclasses.fields(kind)}


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, args = typing.get_origin(kind), typing.get_args(kind)
    if dataclasses.is_dataclass(kind) and isinstance(kind, type):
        return _record_reader(kind)
    if origin is tuple:
        item = _reader(args[0])
        return tuple if item is _as_is else lambda data: tuple(map(item, data))
    if origin is dict:
        item = _reader(args[1])
        return lambda data: {key: item(value) for key, value in data.items()}
    if origin in (types.UnionType, typing.Union):
        item = _reader(args[0])
        return lambda data: None if data is None else item(data)
    return _as_is


def _record_reader(kind: Any) -> Callable[[Any], Any]:
    hints, names = typing.get_type_hints(kind), _keys(kind)

    @cache  # and not at once, since a record may hold its own kind
    def readers() -> list[tuple[str, Callable[[Any], Any]]]:
        found = ((name, _reader(hints[name])) for name in names.values())
        return [(name, reader) for name, reader in found if reader is not _as_is]

    def read(data: Any) -> Any:
        values = {names[key]: value for key, value in data.items() if key in names}
        for name, reader in readers():
            if name in values:
                values[name] = reader(values[name])
        return kind(**values)

    return read


def _as_is(data: Any) -> Any:
    return data
