"""How learning platforms name what they hand over."""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from grader.errors import BadInput
from grader.intake.choice import tidy_name
from grader.intake.tree import Node, Refused
from grader.results import Student

GRADESCOPE_INDEX = "submission_metadata.yml"
_CANVAS = re.compile(
    r"(?P<prefix>(?:(?P<early>LATE_)?anon_(?P<anon>[^\W_]+)"
    r"|(?P<name>\w*?)(?P<late>_LATE|_late)?_(?P<id>\d+))"
    r"(?:_(?P<file_id>\d+)|(?=_(?:text|link)\.html$)))_(?P<file>.+)"
)
_MOODLE = re.compile(
    r"(?P<who>(?P<name>.*?)(?:_(?P<id>\d+))?)_+assignsubmission_(?:file|onlinetext)"
    r"(?P<old>_$)?_?(?P<file>.*)"
)
_BLACKBOARD = re.compile(r"(?P<who>.+)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+-\d+) - (?P<name>.+?) - (?P<month>[A-Za-z]{3})[a-z.]* (?P<day>\d+), (?P<year>\d{4})"
    r" (?P<hour>\d\d?)[:_]?(?P<minute>\d\d)\s(?P<half>[AP]M)(?: - (?P<file>.+))?"
)


class Piece(NamedTuple):
    """A file or folder, and whose attempt it belongs to."""

    id: str
    student: Student
    node: Node | None
    attempt: str = ""  # sorts by time


def is_platform_name(node: Node) -> bool:
    patterns = _MOODLE, _BLACKBOARD, _BRIGHTSPACE
    return (
        node.name == GRADESCOPE_INDEX
        or any(p.fullmatch(node.name) for p in patterns)
        or bool(_canvas(node))
    )


def claim(entries: list[Node]) -> tuple[list[Piece], list[Node]]:
    """What a platform's naming accounts for, and the entries that are left."""
    if index := next((node for node in entries if node.name == GRADESCOPE_INDEX), None):
        return list(_gradescope(index, entries)), []
    pieces, rest, canvas, blackboard = [], [], [], []
    for node in entries:
        if match := _MOODLE.fullmatch(node.name):
            prefix = f"{match['who']}_assignsubmission_file{match['old'] or ''}"
            student = Student(match["name"], "moodle", prefix=prefix)
            pieces.append(Piece(match["id"] or match["name"], student, node.named(match["file"])))
        elif match := _BLACKBOARD.fullmatch(node.name):
            blackboard.append((match, node))
        elif match := _BRIGHTSPACE.fullmatch(node.name):
            student = Student(match["name"], "brightspace")
            pieces.append(
                Piece(match["id"], student, node.named(match["file"] or ""), _when(match))
            )
        elif match := _canvas(node):
            canvas.append((match, node))
        else:
            rest.append(node)
    return [*pieces, *_newest_canvas_files(canvas), *_blackboard(blackboard)], rest


def _canvas(node: Node) -> re.Match[str] | None:
    match = None if node.children else _CANVAS.fullmatch(node.name)
    name = (match and match["name"]) or ""
    return match if name == name.lower() else None


def _newest_canvas_files(found: list[tuple[re.Match[str], Node]]) -> list[Piece]:
    newest = {}
    for match, node in sorted(found, key=lambda pair: int(pair[0]["file_id"] or 0)):
        id, late = match["id"] or match["anon"], bool(match["late"] or match["early"])
        student = Student(
            match["name"] or "", "canvas", late, match["prefix"] if match["file_id"] else ""
        )
        key = id, student.name, tidy_name(match["file"])
        newest[key] = Piece(id, student, node.named(match["file"]))
    return list(newest.values())


def _blackboard(found: list[tuple[re.Match[str], Node]]) -> Iterator[Piece]:
    # Both the title and a username may hold "_", so ask the receipt, or see what all names share.
    title = os.path.commonprefix([match["who"] for match, _ in found])  # noqa: RUF071
    title = title.rpartition("_")[0]
    receipts = {}
    for match, node in found:
        if not match["file"] and node.size < 100_000 and not node.trouble:
            text = node.read().decode("utf-8-sig", errors="replace")
            line = re.match(r"Name: (.*) \((.+)\)\s*$", text, re.M)
            if line and match["who"].endswith(f"_{line[2]}"):
                receipts[match["who"]] = line[1], line[2]
    for match, node in found:
        who = match["who"]
        guess = who.removeprefix(f"{title}_") if title else who.rpartition("_")[2]
        name, id = receipts.get(who, ("", guess))
        file = node.named(match["file"]) if match["file"] else None
        yield Piece(id, Student(name, "blackboard"), file, match["when"])


def _when(match: re.Match[str]) -> str:
    parts = " ".join(match.group("month", "day", "year", "hour", "minute", "half"))
    try:
        return datetime.strptime(parts, "%b %d %Y %I %M %p").isoformat()
    except ValueError:
        return ""


def _gradescope(index: Node, entries: list[Node]) -> Iterator[Piece]:
    import yaml

    folders = {node.name: node.named("") for node in entries if node.children}
    try:
        # The base loader keeps every value as text, so that a student number keeps its zeros.
        listed: Any = yaml.load(index.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for folder, facts in listed.items():
            node, when = folders.pop(folder, None), facts.get(":created_at", "")
            for person in facts.get(":submitters") or [{}]:
                id = person.get(":sid") or person.get(":email") or folder
                yield Piece(id, Student(person.get(":name", ""), "gradescope"), node, when)
    except (yaml.YAMLError, AttributeError, TypeError, Refused) as error:
        raise BadInput(f"{GRADESCOPE_INDEX}: is damaged; export the submissions again") from error
    yield from (Piece(name, Student(platform="gradescope"), node) for name, node in folders.items())
