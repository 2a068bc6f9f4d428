"""Importing the course's library, which comes compiled with the job."""

import marshal
from collections.abc import Mapping
from functools import lru_cache
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any


class LibraryImporter:
    def __init__(self, compiled: Mapping[str, str]) -> None:
        self.modules = {name: _code(it) for name, it in compiled.items()}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name in self.modules else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual sort will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.modules[module.__name__], vars(module))


@lru_cache(maxsize=64)  # which a fork finds filled
def _code(compiled: str) -> CodeType:
    code: CodeType = marshal.loads(bytes.fromhex(compiled))
    return code
