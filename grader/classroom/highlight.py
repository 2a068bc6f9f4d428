"""A student's code as lines of coloured pieces, with every character kept."""

import re
import time
from collections.abc import Iterator
from functools import cache
from typing import Any

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from grader.intake.submission import Submission
from grader.languages import guess_language
from grader.serialise import to_json

Piece = tuple[str, str]  # a CSS class, and the text
_CLASSES = {
    Comment.Preproc: "k",
    Comment: "c",
    Keyword: "k",
    Operator.Word: "k",
    String: "s",
    Number: "m",
    Name.Function: "f",
    Name.Class: "f",
}
# A lexer's patterns can backtrack for minutes, so text that invites it is left uncoloured.
_MOST_CHARACTERS, _MOST_SECONDS, _LONG_GAP = 40_000, 1, re.compile(r"[\s&*]{200}")
_MOST_LINES = 5000


def listing_of(work: Submission) -> str:
    """Each of its files, as JSON for the marking page."""
    files = []
    for name in sorted(work.sources, key=lambda name: (name != work.main, name)):
        lines = work.sources[name].removesuffix("\n").split("\n")
        files.append(
            {
                "source": name,
                "path": work.path_of(name),
                "lines": highlighted(name, "\n".join(lines[:_MOST_LINES]) + "\n"),
                "more": max(len(lines) - _MOST_LINES, 0),
            }
        )
    return to_json(files)


def highlighted(name: str, text: str) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    for style, piece in _pieces(name, text):
        for number, part in enumerate(piece.split("\n")):
            if number:
                lines.append([])
            if (line := lines[-1]) and line[-1][0] == style:
                line[-1] = style, line[-1][1] + part
            elif part:
                line.append((style, part))
    return lines[:-1] if text.endswith("\n") else lines


def _pieces(name: str, text: str) -> Iterator[Piece]:
    done, language = 0, guess_language(name)
    if language and len(text) <= _MOST_CHARACTERS and not _LONG_GAP.search(text):
        lexer = _lexer(language.id)
        deadline = time.process_time() + _MOST_SECONDS
        for _, kind, piece in lexer.get_tokens_unprocessed(text):
            if not text.startswith(piece, done) or time.process_time() > deadline:
                break
            yield _style(kind), piece
            done += len(piece)
    yield "", text[done:]


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language)


@cache
def _style(kind: Any) -> str:
    return next((style for family, style in _CLASSES.items() if kind in family), "")
