"""Arguments that the warm process builds once for a class. Each fork then has its own copy.

Each problem's are made from its own copy of the course's library. Where building them early could
make any difference, they are not used. No hidden maze is ever among them.
"""

import contextlib
import json
import operator
import random
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any

from grader.languages.python.worker import arguments, surroundings
from grader.languages.python.worker.library import LibraryImporter
from grader.languages.python.worker.watcher import WATCHER
from grader.sandbox.protocol import PublicCalls, Request, Target

_SAME_FOR_ALL_CALLS = "names", "watched", "changes", "looks", "records"
_settings: dict[str, Any] = {}
_problems: list["Prebuilt"] = []


def prebuild(public: PublicCalls) -> None:
    _problems.clear()
    _settings.update(public["settings"])
    importer = LibraryImporter(_settings["library"])
    sys.meta_path.insert(0, importer)
    real_sleep, vars(time)["sleep"] = time.sleep, surroundings.short_sleep
    for target, calls in public["problems"]:
        surroundings.seed_randomness(0)
        with contextlib.suppress(Exception, SystemExit):  # a worker will meet that itself
            if (problem := Prebuilt(target, [call[0] for call in calls])).is_intact():
                _problems.append(problem)
        for name in importer.modules:
            sys.modules.pop(name, None)
    vars(time)["sleep"] = real_sleep
    sys.meta_path.remove(importer)


def prebuilt_for(settings: Mapping[str, Any]) -> list["Prebuilt"]:
    return _problems if settings == _settings else []


class Prebuilt:
    def __init__(self, target: Target, calls: Sequence[str]) -> None:
        self._target: Mapping[str, Any] = target
        chance = random.getstate()
        arguments.run_setup(_settings["setup"])
        WATCHER.watch_for(target["changes"], False, target["looks"], target["records"])
        self._build(calls[0])  # which puts the watcher's hooks into the library
        self._modules = {it: sys.modules[it] for it in _settings["library"] if it in sys.modules}
        self._names = dict(arguments.NAMES)
        self._members = list(_members(self._modules))
        self._contents = self._contents_now()
        self.calls = {call: self._build(call) for call in calls}
        WATCHER.keep_names()
        if random.getstate() != chance:
            raise ValueError("the arguments depend on chance")

    def suits(self, request: Request) -> bool:
        asked: Mapping[str, Any] = request
        is_plain = request["state"] == "imported" and not request["watch"]
        return is_plain and all(asked[key] == self._target[key] for key in _SAME_FOR_ALL_CALLS)

    def install(self) -> None:
        """In place of running the setup."""
        sys.modules.update(self._modules)
        arguments.NAMES.clear()
        arguments.NAMES.update(self._names)

    def is_intact(self) -> bool:
        """Is this library the one in use, and as it was? Students may add to its classes."""
        now = list(_members(self._modules))
        return (
            all(sys.modules.get(name) is module for name, module in self._modules.items())
            and len(now) == len(self._members)
            and all(map(operator.is_, now, self._members))
            and self._contents_now() == self._contents
        )

    def _build(self, call: str) -> arguments.Arguments:
        built = arguments.of_call(json.loads(call))
        if built.files:
            raise ValueError("the arguments may depend on a file")
        for name, how in self._target["watched"].items():
            built.parts[name] = WATCHER.wrapped(name, built.parts[name], how)
            built.states[name] = arguments.state_of(built.parts[name])
        callees = (names[0] for names in self._target["names"])
        arguments.function_for(built.code, (*callees, *built.parts), built.absent)  # it is cached
        return built

    def _contents_now(self) -> list[object]:
        return [arguments.state_of(it) for it in self._members if not _is_code(it)]


def _members(modules: Mapping[str, ModuleType]) -> Iterator[object]:
    """Of each module, and of each of its classes."""
    for module in modules.values():
        for name, member in vars(module).items():
            if not name.startswith("__"):
                yield member
            if isinstance(member, type) and member.__module__ in modules:
                yield from vars(member).values()


def _is_code(member: object) -> bool:
    return callable(member) or isinstance(member, ModuleType)
