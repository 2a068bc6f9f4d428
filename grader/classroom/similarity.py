"""Which submissions are the same apart from comments and layout."""

import ast
import contextlib
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.intake.submission import Submission
from grader.results import SubmissionResult
from grader.serialise import digest

SAME_CODE = "Apart from comments and layout, the code is the same as that of"
_NAMED = 3
_TEXT = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_PYTHON_TOKEN = re.compile(rf"#.*|({_TEXT}|\w+|\S)")
_OTHER_TOKEN = re.compile(rf"//.*|/\*(?s:.*?)(?:\*/|\Z)|({_TEXT}|`[^`]*`?|\w+|\S)")


def likeness(work: Submission, assignment: Assignment) -> str:
    """A digest of the code alone. The starter has none, since everyone was given it."""
    if not work.sources or assignment.is_starter(work.sources[work.main]):
        return ""
    return digest(sorted(filter(None, (_essence(*file) for file in work.sources.items()))))


def with_likeness_flags(results: Iterable[SubmissionResult]) -> list[SubmissionResult]:
    everyone = list(results)
    alike: dict[str, dict[str, SubmissionResult]] = defaultdict(dict)
    for result in everyone:
        if result.likeness and not result.student.group:
            alike[result.likeness].setdefault(result.student.team or result.id, result)
    names = {key: [(team, it.who) for team, it in found.items()] for key, found in alike.items()}

    def flagged(result: SubmissionResult) -> SubmissionResult:
        teams, own = names.get(result.likeness, []), result.student.team or result.id
        if len(teams) < 2 or result.student.group:
            return result
        others = [who for team, who in teams[: _NAMED + 1] if team != own][:_NAMED]
        more = f" and {len(teams) - 1 - _NAMED} more" * (len(teams) - 1 > _NAMED)
        return replace(result, flags=(*result.flags, f"{SAME_CODE} {'; '.join(others)}{more}."))

    return list(map(flagged, everyone))


def _essence(name: str, text: str) -> str:
    if not name.endswith(".py"):
        return " ".join(filter(None, _OTHER_TOKEN.findall(text)))
    with (
        contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError),
        warnings.catch_warnings(),
    ):
        warnings.simplefilter("ignore")
        tree = _WithoutDocstrings().visit(ast.parse(text))
        return ast.dump(tree) if tree.body else ""
    return " ".join(filter(None, _PYTHON_TOKEN.findall(text)))


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node
