"""Gradescope's export: a folder for each submission, and an index of who handed it in."""

from collections.abc import Iterator
from typing import Any

from grader.errors import BadInput
from grader.intake.tree import Node, Refused
from grader.lms.piece import Piece
from grader.results import Student

INDEX = "submission_metadata.yml"


def pieces(index: Node, entries: list[Node]) -> Iterator[Piece]:
    import yaml  # which no other sort of class needs

    folders = {node.name: node.named("") for node in entries if node.children}
    try:
        # The base loader keeps every value as text, so that a student number keeps its zeros.
        listed: Any = yaml.load(index.read(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for folder, facts in listed.items():
            node, when = folders.pop(folder, None), facts.get(":created_at", "")
            people = facts.get(":submitters") or [{}]
            for person in people:
                id = person.get(":sid") or person.get(":email") or folder
                team = folder if len(people) > 1 else ""
                yield Piece(
                    id, Student(person.get(":name", ""), "gradescope", team=team), node, when
                )
    except (yaml.YAMLError, AttributeError, TypeError, Refused) as error:
        raise BadInput(f"{INDEX}: is damaged; export the submissions again") from error
    yield from (Piece(name, Student(platform="gradescope"), node) for name, node in folders.items())
