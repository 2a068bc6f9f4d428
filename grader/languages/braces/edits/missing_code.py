"""Adding a statement that is missing."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from grader.languages.braces.change import Change
from grader.languages.braces.edits.proposer import Pair, Proposer, is_written
from grader.languages.braces.node import LOOPS, STATEMENTS, Node
from grader.languages.braces.source import declared_by
from grader.languages.queue_item import items_like

_PAIRS_TRIED, _LONGEST_COPIED = 3, 60
_ADDS = "(?:push|push_back|add|addLast|offer)"
_FIRST_ITEM = re.compile(rf"(\w+)(?:\.({_ADDS})\(| *= *\[)(.+)[)\]];?\s*$", re.MULTILINE)

Statement = tuple[str, str, float]  # its code, its kind and its cost


class MissingStatements(Proposer):
    def _block(self, block: Node) -> None:
        """Most places in one block would do alike, so each statement is tried in two at most."""
        places = defaultdict(list)
        parts = [it for it in block.parts if it.kind in STATEMENTS and it.word != "label"]
        for at, node in enumerate(parts):
            if at and parts[at - 1].kind in ("return", "jump"):
                break
            if node.kind != "declaration" and not _leaves(node):
                for statement in self._statements(node, parts[: at + 1]):
                    places[statement].append(Change("before", node, statement[0]))
        if parts and parts[-1].kind not in ("return", "jump"):
            for statement in (
                *self._statements(parts[-1], parts),
                *self._endings(block),
                *self._loop_updates(block),
            ):
                places[statement].append(Change("end", block, statement[0]))
        for (_, kind, cost), changes in places.items():
            loops = [it for it in changes if it.node.kind in LOOPS]
            first = next(iter(loops[-1:]), changes[0]) if kind == "mark" else changes[0]
            ranked = [changes[-1], first] if kind == "undo" else [first, changes[-1]]
            for place, change in enumerate(dict.fromkeys(ranked)):
                self.change(change.node, kind, cost + 0.1 * place, change)
        for node in parts:
            self._opposite_moves(node)

    def _opposite_moves(self, node: Node) -> None:
        """Beside `visit(r + 1, c)`, the same with `r - 1`, if the function has none."""
        if node.kind not in ("expression", "if") or node.last - node.first > _LONGEST_COPIED:
            return
        code, whole = self.statement(node), "".join(self.code(self.function_of(node)).split())
        for name, sign in dict.fromkeys(re.findall(r"([\w.]+) *([+-]) *1\b", code)):
            other = "-" if sign == "+" else "+"
            if self._is_a_coordinate(name) and f"{name}{other}1" not in whole:
                text = re.sub(rf"\b{re.escape(name)} *\{sign} *1\b", f"{name} {other} 1", code)
                self.change(node, "directions", 0.5, Change("before", node, text))

    def _is_a_coordinate(self, code: str) -> bool:
        return any(code in pair for pair in self.source.pairs)

    def _if(self, node: Node) -> None:
        if (body := node.parts[1]).kind == "expression":
            for text, kind, cost in self._marks(body, [node]):
                self.change(body, kind, cost + 0.2, Change("before", body, text))

    def _statements(self, node: Node, so_far: list[Node]) -> Iterator[Statement]:
        yield from self._marks(node, so_far)
        yield from self._upkeep(node)
        yield from self._additions(node)
        if node.kind == "return" and (none := self.vocabulary.none_text):
            yield self.dialect.prints.format(json.dumps(none)), "no-answer", 1.6

    def _endings(self, block: Node) -> Iterator[Statement]:
        is_a_body = block.parent.kind == "function"
        if block.parent.kind != "if" and not is_a_body:
            return
        for statement in self.returns(block):
            yield statement, "no-answer" if is_a_body else "keeps-going", 0.5 if is_a_body else 1.1
        if is_a_body and "void" not in block.parent.type:
            for name in list(self.source.visible(block.parts[-1]))[:6]:
                yield f"return {name};", "no-answer", 1.0
        if is_a_body and (none := self.vocabulary.none_text):
            yield self.dialect.prints.format(json.dumps(none)), "no-answer", 1.2
        if not is_a_body and block.within(*LOOPS):
            yield from ((jump, "keeps-going", 1.3) for jump in ("break;", "continue;"))

    def _loop_updates(self, block: Node) -> Iterator[Statement]:
        """A new value for a variable that a loop round this block tests."""
        tests = (it.test for it in block.ancestors() if it.kind in LOOPS and it.kind != "for")
        for name in sorted({name for test in tests if test for name in test.names}):
            variable = self.source.visible(block).get(name)
            if variable and variable.value and variable.value.word in ("true", "false"):
                yield from ((f"{name} = {it};", "loop-update", 1.0) for it in ("true", "false"))
            elif variable and block.parent.kind in LOOPS and name not in self._changed:
                made_here = (it.word for part in block.parts for it in declared_by(part))
                yield from ((f"{name} = {it};", "loop-update", 0.7) for it in made_here)

    def _marks(self, node: Node, so_far: list[Node]) -> Iterator[Statement]:
        """For a square that has just been used, and is not written in a table that is read."""
        simple = [it.test or it for it in reversed(so_far) if it.kind not in LOOPS]
        around = node.parent.parent.test if node.parent.kind == "block" else None
        pairs = [pair for it in (*simple, *filter(None, [around])) for pair in self.pairs_in(it)]
        if not node.within(*LOOPS):
            pairs += self.pairs(node)[:2]
        scope = self.code(node.within(*LOOPS) or self.function_of(node))
        for table in self.tables(node):
            for number, pair in enumerate(list(dict.fromkeys(pairs))[:_PAIRS_TRIED]):
                if not (square := self.square(table, pair)).endswith("]"):
                    continue
                square = square.replace("?.[", "[")  # which cannot be assigned to
                is_set = re.search(rf"{re.escape(square)} *=[^=]", scope)
                # Where the block marks another square, that line is the likelier fault.
                is_beside = any(self.code(it).startswith(f"{table}[") for it in node.parent.parts)
                for value, kind, cost in self._values_for(table, pair, node):
                    cost += 0.7 if is_beside and kind == "mark" else 0
                    if bool(is_set) == (kind == "undo"):
                        yield f"{square} = {value};", kind, round(cost + 0.3 * number, 1)
        for lookup in self._lookups:
            owner = self.code(lookup.parts[0].parts[0])
            for adder in (
                it for it, asker in self.dialect.lookups.items() if asker == lookup.called
            ):
                yield from ((f"{owner}.{adder}({key});", "mark", 0.8) for key in self._keys(node))

    def _values_for(self, table: str, pair: Pair, node: Node) -> Iterator[Statement]:
        """What it is given or compared with elsewhere, and the usual marks for its type."""
        uses = [it.node for it in self.source.accesses if self.code(it.table) == table]
        variable = self.source.visible(node).get(table)
        declared = self.code(variable) + variable.type if variable else ""
        if re.search("bool|false", declared) or any(it.parent.word == "!" for it in uses):
            yield self.dialect.true, "mark", 0.6
            yield self.dialect.false, "undo", 0.9
            return
        if self.is_a_maze(table):
            others = (it.parent.parts[1] for it in uses if it.parent.kind in ("assign", "binary"))
            marks = [self.code(it) for it in others if it.kind == "text"]
            own = [it for it in marks if it not in self.tiles][:1]
            yield from ((mark, "mark", 1.0) for mark in (*own, *self.tiles[:1]))
            yield from ((tile, "undo", 0.9) for tile in self.tiles[1:2])
            return
        stored = [
            it.parent.parts[1] for it in uses if it.parent.kind == "assign" and is_written(it)
        ]
        others_squares = [self.square(table, it) for it in self.pairs(node)[:3] if it != pair]
        counts = [it for it in self.variables(node, "number")[:4] if not self._is_a_coordinate(it)]
        values = ["0", "1", *map(self.code, stored[:2])]
        if node.within(*LOOPS) or self.function_of(node).parts[1:]:
            values += [*(f"{it} + 1" for it in others_squares[:1]), *counts[:2]]
        yield from ((value, "mark", 0.7) for value in dict.fromkeys(values))
        yield "0", "undo", 1.1

    @cached_property
    def _lookups(self) -> list[Node]:
        """Such as `seen.has(key)`."""
        calls = (it for it in self.source.nodes if it.called in self.dialect.lookups.values())
        return [it for it in calls if it.parts[1:] and it.parts[0].kind == "member"]

    def _keys(self, node: Node) -> list[str]:
        keys = (lookup.parts[1] for lookup in self._lookups)
        return [self.code(key) for key in keys if self.can_see(node, key.names)]

    def _additions(self, node: Node) -> Iterator[Statement]:
        """To a queue that is given its first item before a loop, and none in it."""
        loops = [it for it in node.ancestors() if it.kind in LOOPS]
        if not loops or node.kind != "expression":
            return
        before = self.source.text[: self.source.tokens[loops[-1].first].start]
        counts = [it for it in self.variables(node, "number", "") if not self._is_a_coordinate(it)]
        for name, method, first in _FIRST_ITEM.findall(before):
            adds = f"{name}.{method or 'push'}("
            if name in loops[-1].names and not re.search(
                rf"\b{name}\.{_ADDS}", self.code(loops[-1])
            ):
                for pair in self.pairs(node)[:2]:
                    for item in items_like(first, pair, f"[{', '.join(pair)}]", counts[:3]):
                        yield f"{adds}{item});", "never-adds", 0.4

    def _upkeep(self, node: Node) -> Iterator[Statement]:
        """What is done to a list or a counter that this part of the code uses."""
        loop = node.within(*LOOPS)
        used = (loop or self.function_of(node)).names
        for name, variable in self.source.visible(node).items():
            value = self.code(variable.value) if variable.value else ""
            for pattern, statement, kind in self.dialect.forgotten if name in used else ():
                is_there = statement.partition("(")[0].format(name) in self.source.text
                if re.search(pattern, f"{variable.type} = {value}"):
                    keys = self._keys(node) if "{1}" in statement else [""]
                    cost = 2.0 if is_there else 1.0
                    yield from ((statement.format(name, key), kind, cost) for key in keys)
            is_a_counter = self.source.sort(variable) == "number" and value in ("", "0", "1")
            if not is_a_counter or variable.parent.kind != "declaration":
                continue
            if name not in self._changed:
                yield f"{name}++;", "count", 0.6
            elif loop and value and name in used and variable.parent.parent.kind != "for":
                yield f"{name} = {value};", "reset", 2.0

    @cached_property
    def _changed(self) -> set[str]:
        nodes = (it for it in self.source.nodes if it.kind == "name")
        return {it.word for it in nodes if is_written(it) or it.parent.word in ("&", ">>")}


def _leaves(node: Node) -> bool:
    """Is it such as `if (...) continue;`? What is missing mostly comes after those."""
    body = node.parts[1] if node.kind == "if" else node
    last = body.parts[-1] if body.kind == "block" and len(body.parts) == 1 else body
    return node.kind == "if" and last.kind in ("jump", "return")
