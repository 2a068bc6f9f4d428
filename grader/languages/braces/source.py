"""A student's file with its syntax tree, and what can be told of its variables."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from grader.languages.braces.dialect import Dialect
from grader.languages.braces.node import STATEMENTS, Node
from grader.languages.braces.parser import Parser
from grader.languages.outline import Outline
from grader.languages.tokens import without_comments

_DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
_MODIFIERS = re.compile(
    r"\b(?:const|constexpr|static|final|private|public|protected|struct)\b|&|std::"
)
_NUMBERS = re.compile(r"(?:(?:unsigned|signed|int|long|short|size_t|ll|double|Integer) ?)+")
_MAY_END = re.compile(r"""(?:[\w\])'"`]|\+\+|--)$""")
_HEAD = re.compile(r".*\belse|(?:.*\belse )?(?:if|for|while) ?\(.*\)")
_GETTERS = "get", "charAt", "at"
_OF_NUMBERS = "-", "<", "<=", ">", ">=", "*", "%", "/", "++", "--"


class Access(NamedTuple):
    """Such as `grid[row][column]` or `maze[row].charAt(column)`."""

    node: Node
    table: Node
    row: Node
    column: Node


class Source:
    def __init__(self, name: str, outline: Outline, dialect: Dialect) -> None:
        self.name, self.text, self.dialect = name, outline.text, dialect
        tokens = outline.tokens
        if dialect.has_preprocessor:
            skipped = [it.span() for it in _DIRECTIVE.finditer(self.text)]
            tokens = [it for it in tokens if not any(a <= it.start < b for a, b in skipped)]
        self.tokens = tokens
        self.tree = Parser(Outline(self.text, tokens), dialect.is_typed).file()
        self.nodes = [it for it in self.tree.walk() if it.first <= it.last]
        self._visible: dict[Node, dict[str, Node]] = {}

    def start(self, node: Node) -> int:
        return self.tokens[node.first].start

    def end(self, node: Node) -> int:
        return self.tokens[node.last].end

    def line(self, node: Node) -> int:
        return self.tokens[node.first].line

    def code(self, node: Node) -> str:
        return self.text[self.start(node) : self.end(node)] if node.first <= node.last else ""

    def between(self, start: int, end: int | None) -> str:
        return self.text[start:end]

    def on_one_line(self, code: str) -> str:
        """Without its comments. A line that has no semicolon may need one."""
        lines = [line.strip() for line in without_comments(code).split("\n")]
        if not self.dialect.is_typed:
            for n, (line, following) in enumerate(pairwise(lines)):
                is_ended = _MAY_END.search(line) and re.match(r"\w", following)
                lines[n] += ";" if is_ended and not _HEAD.fullmatch(line) else ""
        return " ".join(lines)

    def lines_of_statement_at(self, line: int) -> range:
        """A statement is counted on its first line, and what is missing may follow a line."""
        starts = [it for it in self._statement_lines if it <= line]
        return range(max(starts, default=line), line + 1)

    def is_outside_functions(self, line: int) -> bool:
        functions = (it for it in self.nodes if it.kind == "function")
        return not any(self.line(it) < line <= self.tokens[it.last].line for it in functions)

    def visible(self, node: Node) -> dict[str, Node]:
        """The variables that have been declared there, by name, the nearest first."""
        if node not in self._visible:
            parent, found = node.parent, dict[str, Node]()
            if parent is not node:
                parts = (
                    parent.parts
                    if parent.kind == "class"
                    else parent.parts[: parent.parts.index(node)]
                )
                for part in reversed(parts):
                    if part.word == "label" and parent.kind == "block":
                        break
                    found |= {it.word: it for it in declared_by(part) if it.word not in found}
                found |= {
                    name: it for name, it in self.visible(parent).items() if name not in found
                }
            self._visible[node] = found
        return self._visible[node]

    def sort(self, variable: Node) -> str:
        """Variables of one sort could stand for each other. It is empty if nothing is known."""
        type = " ".join(_MODIFIERS.sub("", variable.type).split())
        if type not in ("", "let", "var", "auto", "export"):
            base = re.sub(r"[*\[\] ]+$", "", type)
            return ("number" if _NUMBERS.fullmatch(base) else base) + "[]" * variable.rank
        if variable.word in self.tables:
            return "table"
        value = variable.value.bare if variable.value and len(variable.parent.parts) < 2 else None
        if value and value.kind in ("list", "new", "function"):
            return value.type or value.kind
        return "number" if variable.word in self._used_as_numbers else ""

    @cached_property
    def accesses(self) -> list[Access]:
        found = []
        for node in self.nodes:
            if (outer := _indexed(node)) and (inner := _indexed(outer[0])):
                is_a_field = outer[1].kind == "number" and inner[1].kind != "number"
                if not is_a_field and not _indexed(inner[0]):
                    found.append(Access(node, inner[0], inner[1], outer[1]))
        return found

    @cached_property
    def tables(self) -> dict[str, Access]:
        """How each is used with two indexes, by its code."""
        return {self.code(it.table): it for it in reversed(self.accesses)}

    @cached_property
    def pairs(self) -> dict[tuple[str, str], set[str]]:
        """The code of what may be a row and a column, with the names in it."""
        found = [(it.row, it.column) for it in self.accesses]
        for node in self.nodes:
            items = node.parts[1:] if node.kind == "call" else node.parts
            is_a_start = len(items) in (2, 3) and items[0].word == items[1].word in ("0", "1")
            if is_a_start and node.kind in ("call", "list", "new"):
                found.append((items[0], items[1]))
            if node.kind in ("call", "list", "new", "function", "declaration"):
                found += [it for it in pairwise(node.parts) if self._are_alike(*it)]
            elif node.kind == "block":
                single = (it.parts[0] if it.kind == "declaration" else it for it in node.parts)
                found += [it for it in pairwise(single) if self._are_alike(*it)]
        return {
            (self._name_or_code(a), self._name_or_code(b)): _names_in(a) | _names_in(b)
            for a, b in found
            if all(it.kind == "variable" or it.is_pure for it in (a, b))
        }

    @cached_property
    def siblings(self) -> dict[str, set[str]]:
        """Names that stand side by side or are made from each other, and so get mixed up."""
        found = defaultdict(set)
        links = list(self.pairs)
        for node in self.nodes:
            if node.kind == "variable" and node.value:
                links += [(node.word, name) for name in node.value.names]
            if node.kind in ("function", "declaration"):
                links += pairwise(it.word for it in node.parts)
        for a, b in links:
            found[a].add(b)
            found[b].add(a)
        return found

    def _name_or_code(self, node: Node) -> str:
        return node.word if node.kind == "variable" else self.code(node)

    def _are_alike(self, a: Node, b: Node) -> bool:
        """As `nr` and `nc` are, or `p.x` and `p.y`: they differ only in a row and a column."""
        if not {a.kind, b.kind} <= {"variable", "name", "member", "index", "binary"}:
            return False
        first, second = self._name_or_code(a).lower(), self._name_or_code(b).lower()
        words = ("row", "col"), ("row", "column"), ("r", "c"), ("x", "y"), ("y", "x"), ("i", "j")
        swaps = *words, ("first", "second"), ("[0]", "[1]")
        return any(
            second in (first.replace(old, new), new.join(first.rsplit(old, 1)))
            for old, new in swaps
            if old in first
        )

    @cached_property
    def _statement_lines(self) -> set[int]:
        return {self.line(it) for it in self.nodes if it.kind in STATEMENTS and it.kind != "block"}

    @cached_property
    def _used_as_numbers(self) -> set[str]:
        used = {name for pair in self.pairs for name in pair}
        for node in self.nodes:
            has_a_number = any(part.kind == "number" for part in node.parts)
            if node.kind == "index":
                used.add(node.parts[-1].word)
            elif node.kind == "variable" and node.value:
                is_a_size = node.value.word in ("length", "-", "+")
                used.update([node.word] if is_a_size or node.value.kind == "number" else [])
            elif node.word in _OF_NUMBERS or (node.word == "+" and has_a_number):
                used.update(part.word for part in node.parts if part.kind == "name")
        return used


def declared_by(node: Node) -> Iterator[Node]:
    if node.kind == "variable":
        yield node
    elif node.kind == "declaration":
        yield from reversed(node.parts)


def _indexed(node: Node) -> tuple[Node, Node] | None:
    """What is indexed, and by what."""
    if len(node.parts) != 2:
        return None
    owner, index = node.parts
    if node.kind == "index":
        return owner, index
    is_a_getter = node.kind == "call" and owner.kind == "member" and owner.word in _GETTERS
    return (owner.parts[0], index) if is_a_getter else None


def _names_in(node: Node) -> set[str]:
    return {node.word} if node.kind == "variable" else node.names
