"""A submission's modules, executed from scratch whenever a fresh state is wanted."""

import ast
import builtins
import contextlib
import os
import sys
import time
from collections.abc import Callable, Sequence
from importlib.machinery import FileFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from grader.languages.python import statements
from grader.languages.python.worker import exec_hooks, surroundings
from grader.languages.python.worker.arguments import NAMES
from grader.languages.python.worker.encode import encode_error
from grader.languages.python.worker.library import LibraryImporter
from grader.languages.python.worker.snapshot import Snapshot
from grader.languages.python.worker.stable_hash import class_builder
from grader.languages.python.worker.step_counter import STEP, Meter
from grader.sandbox import limits
from grader.sandbox.protocol import JobFacts, Reply, fold

_SLOW_SECONDS = 0.02  # a load that takes longer is not repeated for each fresh state
_OWN = "_own_"  # marks a student's module that shares its name with a standard one
_DEFINING = *statements.DEFINITIONS, *statements.IMPORTS, ast.Assign, ast.AnnAssign


class ModuleLoader:
    def __init__(self, job: JobFacts, folder: str, heartbeat: Callable[[], None]) -> None:
        self._main, self._sources = job["main"], job["sources"]
        self._module_name, self._graded = job["main"].removesuffix(".py"), set(job["functions"])
        self._left_out = {(file, line) for file, line in job["left_out"]}
        self._folder = folder
        self._importer = LibraryImporter(job["settings"]["library"])
        self._library = self._importer.modules
        self.paths = {name: os.path.join(folder, *name.split("/")) for name in self._sources}
        self._builtins: dict[str, Any] = {}
        self.meter = Meter(
            self._builtins, {path: name for name, path in self.paths.items()}, heartbeat
        )
        self._statements: dict[str, list[statements.Statement]] = {}
        self._shadowing = {
            name.partition("/")[0].removesuffix(".py")
            for name in self._sources
            if name.removesuffix("/__init__.py").count("/") == 0
        } & (sys.stdlib_module_names - {*sys.builtin_module_names, "os"})
        self._announce: Callable[[str, int], None] | None = None
        self._recovering = True  # will the next module to be executed get past a bad statement?
        self._barred: set[str] = set()
        self._has_demos = False  # did the last load have to stop a call to a graded function?
        self._unedited: dict[str, list[statements.Statement]] = {}
        self._is_trial = False  # of an edit, which need not wait for a slow demo
        self._slow_demos: set[tuple[str, int]] = set()
        self._snapshot: Snapshot | None = None
        self._snapshot_serves: set[bool] = set()  # with demos, without, or both
        self.steps = 0  # that its top-level statements have taken, in all
        self.modules: list[ModuleType] = []
        self.errors: list[Reply] = []
        self._install_importer()
        texts = {self.paths[name]: text for name, text in self._sources.items()}
        del texts[self.paths[self._main]]
        self._more_builtins = exec_hooks.install(texts, self._builtins) if texts else {}

    def load(
        self,
        prepare: Callable[[], None],
        with_demos: bool = True,
        announce: Callable[[str, int], None] | None = None,
    ) -> None:
        """Forget every module and execute them again. `prepare` sees the new course library.

        Without demos, a top-level statement ends where it first calls a graded function.
        """
        if self._snapshot and with_demos in self._snapshot_serves:
            return self._snapshot.restore()
        began = time.perf_counter()
        self._announce, self._recovering, self._has_demos = announce, True, False
        self._barred = set() if with_demos else self._graded
        self._forget()
        surroundings.seed_randomness(0)
        self._set_up(prepare)
        self._execute(self._new_module(self._module_name, self._main), self._main)
        self._announce, self._recovering, self._snapshot = None, False, None
        self._snapshot_serves = {with_demos, with_demos or not self._has_demos}
        if time.perf_counter() - began > _SLOW_SECONDS and not self._is_trial:  # the same state
            with contextlib.suppress(Exception):
                library = filter(None, map(sys.modules.get, self._library))
                self._snapshot = Snapshot([*self.modules, *library])

    def edit(self, file: str, first: int, last: int, new: list[statements.Statement]) -> None:
        """From the next load, run these statements in place of those on these lines."""
        old = self._unedited[file] = self._split(file)
        before = [it for it in old if it.node.lineno < first]
        after = [it for it in old if it.node.lineno > last]
        self._statements[file] = [*before, *new, *after]

    def undo_edit(self) -> None:
        self._statements.update(self._unedited)
        self._unedited, self._snapshot, self._is_trial = {}, None, True

    def compile_whole(self) -> None:
        """For a program, which has no parts that could stand alone."""
        self._split(self._main)
        self.errors = [{**trouble, "at": [self._main, 0, 0]} for trouble in self.errors[:1]]
        self._recovering = False

    def run_whole(self, prepare: Callable[[], None]) -> None:
        self._forget()
        self._set_up(prepare)
        self._execute(self._new_module("__main__", self._main), self._main)

    def function(self, names: Sequence[str]) -> Any:
        found = (vars(self.modules[0]).get(name) for name in names)
        return next(filter(callable, found), None)

    def definition(self, name: str) -> tuple[str, int, bool] | None:
        """The file and line that define this function, and whether it has a docstring."""
        if not (function := self.function([name])):
            return None
        documented = type(function).__name__ == "function" and bool(
            (function.__doc__ or "").strip()
        )
        for file, parts in self._statements.items():
            for node, _ in reversed(parts):
                if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
                    return file, node.lineno, documented or bool(ast.get_docstring(node))
        return self._main, 1, documented

    def _set_up(self, prepare: Callable[[], None]) -> None:
        """The student's code can use the setup's names without importing them."""
        prepare()
        self._builtins |= {name: it for name, it in NAMES.items() if not name.startswith("__")}

    def _forget(self) -> None:
        for name in *(module.__name__ for module in self.modules), *self._library:
            sys.modules.pop(name, None)
        self.modules = []
        sys.setrecursionlimit(limits.FRAMES + _own_frames())
        names = self._builtins
        step = names[STEP]
        names.clear()
        names.update(vars(builtins), exit=sys.exit, quit=sys.exit, help=print)
        names.update({STEP: step, **self._more_builtins})
        names["__build_class__"] = class_builder()
        if self._shadowing:
            names["__import__"] = self._import_own_first

    def _new_module(self, name: str, file: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.paths[file]
        return module

    def _execute(self, module: ModuleType, file: str) -> None:
        self.modules.append(module)
        vars(module)["__builtins__"] = self._builtins
        if not self._recovering:
            for statement in self._split(file):
                exec(statement.code, vars(module))
            return
        for node, code in self._split(file):
            if not self._is_wanted(file, node):
                continue
            if self._announce:
                self._announce(file, node.lineno)
            # A helper is recovered too, unless its importer could be catching the error.
            self._recovering = isinstance(node, statements.IMPORTS)
            self._start_meter()
            outcome: Reply | None = None
            began = time.perf_counter()
            try:
                exec(code, vars(module))
            except BaseException as error:
                outcome = {"raised": encode_error(error, self.meter.files)}
            if time.perf_counter() - began > _SLOW_SECONDS / 4 and not isinstance(node, _DEFINING):
                self._slow_demos.add((file, node.lineno))
            self._has_demos |= self.meter.was_barred
            self.steps += self.meter.steps
            if self.meter.overrun:
                outcome = {"over": self.meter.overrun[0], "frames": fold(self.meter.overrun[1])}
                self._left_out.add((file, node.lineno))
                self._start_meter()
            if outcome and self._announce:
                defines = [node.name] if isinstance(node, statements.DEFINITIONS) else []
                self._note(file, node.lineno, node.end_lineno or 0, defines, outcome)

    def _start_meter(self) -> None:
        self.meter.start(limits.TOP_LEVEL_STEPS, barred=self._barred)

    def _is_wanted(self, file: str, node: ast.stmt) -> bool:
        place = file, node.lineno
        if place in self._left_out or (self._is_trial and place in self._slow_demos):
            return False
        return len(self._left_out) < limits.TOP_LEVEL_OVERRUNS or isinstance(node, _DEFINING)

    def _split(self, file: str) -> list[statements.Statement]:
        if file not in self._statements:
            found, unreadable = statements.split(self._sources[file], self.paths[file])
            if unreadable and not self._recovering:
                raise unreadable[0].error
            self._statements[file] = found
            for first, last, line, error, defines in unreadable:
                raised = encode_error(error, {})
                raised["frames"] = [(file, line, "", 1)]
                self._note(file, first, last, defines, {"raised": raised})
        return self._statements[file]

    def _note(self, file: str, first: int, last: int, defines: list[str], outcome: Reply) -> None:
        self.errors.append({"at": [file, first, last], "defines": defines[:20], **outcome})

    def _import_own_first(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        """The student's queue.py is theirs to import, while everyone else gets the real one."""
        own = level == 0 and name.partition(".")[0] in self._shadowing
        return __import__(_OWN + name if own else name, globals, locals, fromlist, level)

    def _install_importer(self) -> None:
        program = self

        class Loader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                if file := program.meter.files.get(os.path.normpath(self.path)):
                    program._execute(module, file)
                else:
                    super().exec_module(module)

        class Finder:
            @staticmethod
            def find_spec(name: str, path: Any = None, target: Any = None) -> Any:
                if path is None and name.startswith(_OWN):
                    finder = FileFinder(program._folder, (Loader, [".py"]))
                    if spec := finder.find_spec(name.removeprefix(_OWN)):
                        spec.name = name
                        return spec
                return None

        def own_folder(path: str) -> FileFinder:
            if not os.path.abspath(path).startswith(self._folder) or os.path.isfile(path):
                raise ImportError
            return FileFinder(os.path.abspath(path), (Loader, [".py"]))

        sys.meta_path[:0] = self._importer, Finder
        sys.path_hooks.insert(0, own_folder)
        sys.path.append(self._folder)


def _own_frames() -> int:
    """The grader's frames, with a few for its hooks: they do not count against the student."""
    frames = 4
    with contextlib.suppress(ValueError):
        while sys._getframe(frames):
            frames += 1
    return frames + 5
