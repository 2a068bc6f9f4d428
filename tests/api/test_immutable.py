"""A record behaves as the frozen dataclass that it stands for."""

import dataclasses

import pytest

from grader.immutable import immutable


def defined_with(define):
    @define
    class Square:
        x: int
        y: int = 0

    @define
    class Named(Square):
        name: str = ""

    @define
    class Word:
        text: str

        def __repr__(self):
            return self.text

    return [Square(1), Square(1, 0), Square(1, 2), Named(1), Named(1, 0, "S"), Word("a"), (1, 0)]


@pytest.mark.parametrize(
    "tell",
    [
        lambda all: [[a == b for a in all] for b in all],
        lambda all: [repr(it) for it in dict.fromkeys(all)],
        lambda all: repr(dataclasses.replace(all[4], y=5)),
    ],
    ids=["equality", "hash and text", "replace"],
)
def test_like_a_frozen_dataclass(tell):
    frozen = dataclasses.dataclass(frozen=True)
    assert tell(defined_with(immutable)) == tell(defined_with(frozen))
