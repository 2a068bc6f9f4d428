"""Dataclasses that are quick to define, since a command defines dozens before it can start."""

import dataclasses
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:  # which Python 3.10 lacks

    def dataclass_transform(**_):
        return lambda function: function


T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def immutable(kind: type[T]) -> type[T]:
    """Like `dataclass(frozen=True)`, except that it is mypy which refuses an assignment.

    That compiles six methods for each class. This compiles `__init__`, and shares the others.
    """
    kind.__doc__ = kind.__doc__ or kind.__name__  # or one is made from the signature
    made: Any = dataclasses.dataclass(kind, eq=False, repr=False)
    names = [field.name for field in dataclasses.fields(made)]
    values = attrgetter(*names)

    def equals(self: object, other: object) -> Any:
        return values(self) == values(other) if type(self) is type(other) else NotImplemented

    def written(self: object) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__qualname__}({fields})"

    shared = {"__eq__": equals, "__hash__": lambda self: hash(values(self)), "__repr__": written}
    for name in shared.keys() - vars(kind).keys():
        setattr(kind, name, shared[name])
    return kind
