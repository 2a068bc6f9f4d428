"""Keeping what students write from acting on a terminal, a CI runner or an XML parser."""

import re

# Control characters but for tab and newline, marks that reorder text, and what XML cannot hold.
_ACTIVE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_WORKFLOW_COMMAND = re.compile(r"^(\s*):(?=:)|#(?=#\[)", re.MULTILINE)


def literal(text: str) -> str:
    """The text, with each character that could have an effect spelt out, such as \\x1b."""
    return _ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return literal(text).replace("\n", "\\n")


def for_log(text: str) -> str:
    """GitHub's runner obeys `::` at the start of a line, and `##[` anywhere in one."""
    return _WORKFLOW_COMMAND.sub(lambda found: f"{found[0]}\\", text)
