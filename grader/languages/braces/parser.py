"""Parsing statements and declarations. What is not understood is passed over."""

from grader.languages.braces.expressions import ExpressionParser, NotUnderstood
from grader.languages.braces.node import Node

_CLASSES = {"class", "struct", "interface", "enum", "record", "namespace", "union"}
_INFERRED = "let", "const", "var", "auto"
_NO_TYPES = {"new", "delete", "throw", "goto", "using", "typedef", "import", "package", "assert"}
_AFTER_A_NAME = "=", ";", ",", "[", "(", "{", ":", ")", ""
_LABELS = "case", "default"


class Parser(ExpressionParser):
    def file(self) -> Node:
        return Node("class", 0, len(self._tokens) - 1, self._statements(len(self._tokens)))

    def _statements(self, end: int) -> list[Node]:
        found = []
        while self._at < end:
            found.append(self._statement(end))
        return found

    def _statement(self, end: int) -> Node:
        first = self._at
        try:
            node = self._compound(end) or self._definition(end) or self._simple()
            if self._at <= end:
                return node
        except NotUnderstood:
            pass
        self._at = first
        return self._other(end)

    def _block(self, opening: int, kind: str = "block") -> Node:
        closing, self._at = self._closer(opening), opening + 1
        parts = self._statements(closing)
        self._at = closing + 1
        return Node(kind, opening, closing, parts)

    def _compound(self, end: int) -> Node | None:
        first, word = self._at, self._word(self._at)
        if word == "{":
            return self._block(first)
        if word in ("if", "while"):
            parts = [self._whole(self._head(first + 1)), self._statement(end)]
            if word == "if" and self._word(self._at) == "else":
                self._at += 1
                parts.append(self._statement(end))
            return Node(word, first, self._at - 1, parts)
        if word == "do":
            self._at += 1
            parts = [self._statement(end), self._whole(self._head(self._at + 1))]
            return self._ended("do", first, parts)
        if word == "for":
            return self._for(end)
        is_a_label = self._word(first + 1) == ":" and self._tokens[first].kind == "word"
        if word in _LABELS or is_a_label:
            ends = (at for at in range(first, end) if self._word(at) in (":", "->", "{", ";"))
            self._at = next(ends, first) + 1
            if self._word(self._at - 1) != ":":
                raise NotUnderstood
            if word in _LABELS or self._word(self._at) not in ("for", "while", "do"):
                return Node("other", first, self._at - 1, word="label")
            loop = self._statement(end)  # nothing may come between it and its name
            return Node("other", first, loop.last, [loop])
        return None

    def _head(self, opening: int) -> range:
        if self._word(opening) != "(":
            raise NotUnderstood
        self._at = self._closer(opening) + 1
        return range(opening + 1, self._at - 1)

    def _for(self, end: int) -> Node:
        first = self._at
        head, body = self._head(first + 1), self._at
        pieces = self._outline.split(head, ";")
        self._at = head.start
        start = self._declaration()
        if len(pieces) == 3:
            kind, parts = "for", [start or self._whole(pieces[0]), *map(self._whole, pieces[1:])]
        else:
            start = start or self._primary()
            kind, parts = "each", [start, self._whole(range(self._at + 1, head.stop))]
        self._at = body
        parts.append(self._statement(end))
        return Node(kind, first, self._at - 1, parts)

    def _definition(self, end: int) -> Node | None:
        """A class or a function, whose head runs up to a brace."""
        first = at = self._at
        if self._word(first) in ("return", "throw"):
            return None
        while at < end and self._word(at) not in ("{", ";", "=", "=>", "."):
            is_a_new_line = self._tokens[at].line > self._tokens[max(at - 1, first)].line
            if is_a_new_line and not self._is_typed and self._word(at - 1) == ")":
                return None
            at = max(at, self._outline.partner.get(at, at)) + 1
        if at >= end or self._word(at) != "{":
            return None
        words = self._outline.words(range(first, at))
        if at in self._functions and "record" not in words:
            function = self._function(first, self._functions[at].parameters, at)
            function.word = self._functions[at].name
            function.type = " ".join(
                words[: max(self._functions[at].parameters.start - first - 2, 0)]
            )
            return function
        if _CLASSES.isdisjoint(words):
            return None
        members = self._block(at, "class").parts if "enum" not in words else []
        self._at = self._closer(at) + 1
        name = words[min(n for n, it in enumerate(words) if it in _CLASSES) + 1 :][:1]
        if words[0] == "typedef":
            name, self._at = [self._word(self._at)], self._at + 1
        return Node("class", first, self._at - 1, members, "".join(name))

    def _function(self, first: int, parameters: range, body: int) -> Node:
        parts, self._at = [], parameters.start
        while self._at < parameters.stop:
            start = self._at
            name = self._name_after_a_type(start) if self._is_typed else None
            self._at = start if name is None else name
            parts += self._variables(self._outline.code(range(start, self._at)), is_parameter=True)
            self._at = self._outline.split(range(self._at, parameters.stop), ",")[0].stop + 1
        self._at = body
        parts.append(self._block(body) if self._word(body) == "{" else self._expression())
        return Node("function", first, self._at - 1, parts)

    def _simple(self) -> Node:
        first, word = self._at, self._word(self._at)
        if word == "switch":  # with its brace on the next line, it would pass for a call
            raise NotUnderstood
        if word == ";":
            return self._ended("empty", first, [])
        if word in ("break", "continue"):
            self._at += 1
            return self._ended("jump", first, [], word)
        if word in ("return", "throw"):
            self._at += 1
            return self._ended(
                "return", first, [] if self._is_at_an_end else [self._with_commas()], word
            )
        if declaration := self._declaration():
            return self._ended("declaration", first, declaration.parts)
        return self._ended("expression", first, [self._with_commas()])

    @property
    def _is_at_an_end(self) -> bool:
        if self._word(self._at) == ";":
            return True
        if self._is_typed:
            return False
        at = self._at
        return self._word(at) in ("}", "") or self._tokens[at].line > self._tokens[at - 1].line

    def _ended(self, kind: str, first: int, parts: list[Node], word: str = "") -> Node:
        if not self._is_at_an_end:
            raise NotUnderstood
        self._at += 1 if self._word(self._at) == ";" else 0
        return Node(kind, first, self._at - 1, parts, word)

    def _other(self, end: int) -> Node:
        """Up to a semicolon, or to the end of its last block."""
        first, blocks = self._at, []
        while self._at < end:
            at, word = self._at, self._word(self._at)
            self._at = max(at, self._outline.partner.get(at, at)) + 1
            if word == "{" and at < self._at - 1:
                is_code = self._word(at - 1) in (")", "try", "catch", "finally", "static")
                blocks += [self._block(at)] if is_code else []
                if self._word(self._at) not in ("catch", "finally"):
                    break
            elif word == ";":
                break
        self._at = max(self._at, first + 1)
        return Node("other", first, min(self._at, len(self._tokens)) - 1, blocks)

    def _declaration(self) -> Node | None:
        first = self._at
        if (name := self._name_after_a_type(first)) is None:
            return None
        words, self._at = self._outline.code(range(first, name)), name
        variables = self._variables(words)
        while self._word(self._at) == ",":
            start = self._at = self._at + 1
            while self._word(self._at) in ("*", "&"):
                self._at += 1
            stars = self._outline.code(range(start, self._at))
            variables += self._variables(words.rstrip("*& ") + stars)
        return Node("declaration", first, self._at - 1, variables)

    def _name_after_a_type(self, first: int) -> int | None:
        """Its place, or that of a pattern such as `[row, column]`."""
        if not self._is_typed:
            first += 1 if self._word(first) == "export" else 0
            return first + 1 if self._word(first) in _INFERRED else None
        at = first
        while at < len(self._tokens) and self._word(first) not in _NO_TYPES:
            word, before = self._word(at), self._word(at - 1) if at > first else "."
            if word == "[" and "auto" in (before, self._word(at - 2)):
                return at
            if self._tokens[at].kind == "word":
                is_in_the_type = self._word(at + 1) not in _AFTER_A_NAME or word in _INFERRED
                if before not in (".", "::") and not (is_in_the_type or self._is_array_type(at)):
                    return at
            elif word == "<" and (end := self._end_of_angles(at)):
                at = end - 1
            elif word == "[" and self._word(at + 1) == "]":
                at += 1
            elif word not in ("::", ".", "*", "&") or at == first:
                break
            at += 1
        return None

    def _is_array_type(self, at: int) -> bool:
        """As `int` is in `static int[] steps`."""
        at += 1
        while (self._word(at), self._word(at + 1)) == ("[", "]"):
            at += 2
        return at < len(self._tokens) and self._tokens[at].kind == "word"

    def _variables(self, type: str, is_parameter: bool = False) -> list[Node]:
        """One, or those of a pattern. The last holds the value."""
        first, names = self._at, [self._at]
        if self._word(first) in ("[", "{"):
            inside = range(first + 1, self._closer(first))
            self._at = inside.stop
            names = [at for at in inside if self._word(at + 1) in (",", "]", "}", "=")]
        names = [at for at in names if at < len(self._tokens) and self._tokens[at].kind == "word"]
        if not names or self._word(first) == "void":
            if is_parameter:
                return []
            raise NotUnderstood
        self._at += 1
        parts, value, rank = [], None, type.count("*") + type.rpartition(">")[2].count("[")
        while self._word(self._at) == "[":
            parts += self._items(self._at)
            rank += 1
        if self._word(self._at) in ("(", "{") and self._is_typed and not is_parameter:
            parts += self._items(self._at)
        elif self._word(self._at) == "=":
            self._at += 1
            parts.append(value := self._expression())
        found = [Node("variable", at, at, [], self._word(at), type) for at in names[:-1]]
        name = self._word(names[-1])
        return [*found, Node("variable", names[-1], self._at - 1, parts, name, type, rank, value)]
