"""Reading a YAML file that a person wrote, so that every complaint can name its line."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import PydanticCustomError

from grader.errors import BadInput
from grader.immutable import immutable

MOST_BYTES = 2 * 2**20
_MOST_VALUES = 200_000  # aliases can make a small file stand for a huge one
_QUOTE_IT = "put text in quotes if it holds a comma, a colon or a #"
_MISPLACED_NO_BREAK_SPACE = re.compile(r"[ -]*([\w.-]+: *)?\xa0")  # in an indent, or by a key
Key = str | int
M = TypeVar("M", bound=BaseModel)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A complaint about a name, with the one that was probably meant."""
    names = list(known)
    if close := difflib.get_close_matches(name, names, 1):
        return f'unknown {what} "{name}"; did you mean "{close[0]}"?'
    choices = f"; choose from {', '.join(names)}" if 0 < len(names) <= 30 else ""
    return f'unknown {what} "{name}"{choices}'


class Section(BaseModel):
    """A mapping with fixed keys."""

    model_config = ConfigDict(
        extra="forbid",
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,  # most runs read no file of most sorts
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError(f"should hold `key: value` lines, for {', '.join(cls.model_fields)}")
        for key in data:
            if key not in cls.model_fields:
                complaint = unknown("key", key, cls.model_fields)
                is_cut_text = " " in key and data[key] is None
                context = {
                    "key": key,
                    "complaint": f'stray "{key}"; {_QUOTE_IT}' if is_cut_text else complaint,
                }
                raise PydanticCustomError("unknown_key", "{complaint}", context)
        return data


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: dict[tuple[Key, ...], tuple[yaml.Node, yaml.Node]] = {}  # key and value
        try:
            if path.stat().st_size > MOST_BYTES:
                raise BadInput(f"{path}: is over the limit of {MOST_BYTES // 2**20} MB")
            self.text = path.read_text(encoding="utf-8-sig")
            self._loader = yaml.SafeLoader(self.text)
            root = self._loader.get_single_node()
            self.data = {} if root is None else self._plain(root, ())
        except OSError as error:
            raise BadInput(f"{path}: cannot be read: {error.strerror}") from error
        except UnicodeDecodeError as error:
            raise BadInput(f"{path}: is not UTF-8 text; save it again as UTF-8") from error
        except yaml.MarkedYAMLError as error:
            raise self._pasted_text_error() or self._syntax_error(error) from error
        except yaml.YAMLError as error:
            raise BadInput(f"{path}: is not plain text; save it again as UTF-8") from error
        except RecursionError as error:
            raise BadInput(f"{path}: is nested too deeply, or contains itself") from error

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> BadInput:
        mark, cause = error.problem_mark or error.context_mark, str(error.problem)
        if "'\\t'" in cause:  # PyYAML tells its errors apart only by their words
            cause = "indent with spaces, not tabs"
        elif "mapping values" in cause:
            cause = f"{cause}; {_QUOTE_IT}"
        line = mark.line + 1 if mark else 1
        return BadInput(f"{self.path}:{line}: this is not valid YAML: {cause}")

    def _pasted_text_error(self) -> BadInput | None:
        """What comes along with text from a web page or a chat, and is hard to see as the cause."""
        for number, line in enumerate(self.text.split("\n"), 1):
            if line.startswith("```"):
                cause = "``` is a Markdown code fence; delete this line and the closing one"
            elif _MISPLACED_NO_BREAK_SPACE.match(line):
                cause = "holds a no-break space, as pasted text may; type an ordinary space there"
            else:
                continue
            return BadInput(f"{self.path}:{number}: {cause}")
        return None

    @property
    def format(self) -> int | None:
        """The version that the file states."""
        stated = self.data.get("format") if isinstance(self.data, dict) else None
        return int(str(stated)) if re.fullmatch(r"[0-9]{1,9}", str(stated)) else None

    def where(self, *keys: Key) -> str:
        found: tuple[Key, ...] = ()
        for key in keys:
            found = (*found, key) if (*found, key) in self.entries else found
        return f"{self.path}:{self.entries[found][0].start_mark.line + 1 if found else 1}"

    def refuse_cut_text(self, names: tuple[str, ...]) -> None:
        """YAML ends unquoted text at " #", so `Problem #2 is good` would lose its end."""
        for keys, (_, value) in self.entries.items():
            is_bare = isinstance(value, yaml.ScalarNode) and not value.style
            if (
                is_bare
                and keys[-1] in names
                and re.match(r" +#\S", self.text[value.end_mark.index :][:80])
            ):
                raise self.error(f"the text stops at its #; {_QUOTE_IT}", *keys)

    def error(self, cause: str, *keys: Key) -> BadInput:
        return BadInput(f"{self.where(*keys)}: {cause}")

    def read(self, model: type[M], newest_format: int) -> M:
        data = self.data
        if self.format is not None:
            if self.format > newest_format:
                raise self.error(f"format {self.format} needs a newer maze-grader", "format")
            data = {**data, "format": self.format}
        try:
            return model.model_validate(data)
        except ValidationError as errors:
            if pasted := self._pasted_text_error():
                raise pasted from None
            first = errors.errors()[0]
            keys = first["loc"]
            if first["type"] == "unknown_key":
                raise self.error(first["msg"], *keys, first["ctx"]["key"]) from None
            name = next((key for key in reversed(keys) if isinstance(key, str)), "the file")
            cause = first["msg"].replace("Input should", "should").removeprefix("Value error, ")
            if first["type"] == "missing":
                cause = "is missing, or is too short"
            elif first["type"] == "float_parsing":
                cause = "should be a number, such as 2 or -1.5"
            elif first["type"] == "string_type":
                cause = "should be text; put it in quotes"
            elif first["type"] == "tuple_type":
                cause = "should be a pair, such as [5, 9]"
            elif first["type"] in ("model_type", "dict_type"):
                cause = "should hold lines of the form `key: value`"
            raise self.error(f"{name} {cause}", *keys) from None

    def _plain(self, node: yaml.Node, at: tuple[Key, ...]) -> Any:
        if len(self.entries) > _MOST_VALUES:
            raise self.error(f"holds more than {_MOST_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            self.entries.update({(*at, n): (item, item) for n, item in enumerate(node.value)})
            return [self._plain(item, (*at, n)) for n, item in enumerate(node.value)]
        if not isinstance(node, yaml.MappingNode):
            try:
                return self._loader.construct_object(node)
            except ValueError:  # such as a date that does not exist
                return node.value
        names = [str(key.value) for key, _ in node.value]  # as typed, so that 007 is not 7
        if len(set(names)) < len(names):
            again = next(n for n, name in enumerate(names) if name in names[:n])
            line = node.value[again][0].start_mark.line + 1
            raise BadInput(f'{self.path}:{line}: "{names[again]}" is given twice')
        merged = yaml.MappingNode(node.tag, list(node.value))
        self._loader.flatten_mapping(merged)
        self.entries.update({(*at, str(key.value)): (key, value) for key, value in merged.value})
        return {str(k.value): self._plain(v, (*at, str(k.value))) for k, v in merged.value}


class Where(Protocol):
    """Anything that a complaint can be made about."""

    @property
    def path(self) -> Path: ...
    def at(self, *keys: Key) -> "Where": ...
    def error(self, cause: str) -> BadInput: ...


@immutable
class Place:
    """Where in which file something was stated."""

    document: Document
    keys: tuple[Key, ...] = ()

    @property
    def path(self) -> Path:
        return self.document.path

    def at(self, *keys: Key) -> "Place":
        return Place(self.document, (*self.keys, *keys))

    def error(self, cause: str) -> BadInput:
        return self.document.error(cause, *self.keys)
