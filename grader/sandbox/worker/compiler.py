"""Building C and C++ as a judge does, with each tool confined as it starts."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from typing import NamedTuple

from grader.sandbox import limits
from grader.sandbox.worker import streams
from grader.sandbox.worker.confine import Confinement
from grader.sandbox.worker.permissions import compiler_permissions

_LANGUAGES = {".c": "c", ".cpp": "c++", ".cc": "c++", ".cxx": "c++"}
# No one standard takes both `gets` or a global called `visit`, and `set.contains`. So a file is
# built with the first of these that takes it. 2x, 2a and 2b are the names that old compilers know.
_STANDARDS = {
    "c": ("gnu17", "gnu2x"),
    "c++": ("gnu++17", "gnu++2a", "gnu++2b", "gnu++11", "gnu++98"),
}
# Not optimised: code with undefined behaviour must do what it did for the student.
_FLAGS = "-O0", "-Wall", "-pipe", "-DONLINE_JUDGE"
# Old C, which the newest compilers refuse unless they are asked.
_OLD_C = (
    "-fcommon",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
)
_LINK_FLAGS = {
    "win32": [f"-Wl,--stack,{limits.STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{limits.STACK_BYTES:#x}"],
}.get(sys.platform, ["-pthread"])
# A tool's own words: a line that quotes the student's code starts with a place or with a space.
_OUR_LIMIT = re.compile(
    r"^(?:virtual memory exhausted|LLVM ERROR: out of memory|(?:[^\s:]+|\{standard input\}): .*"
    r"(?:limit exceeded|signal terminated|terminated with signal|out of memory allocating"
    r"|memory exhausted|No space left on device|File too large)).*",
    re.MULTILINE,
)


class Result(NamedTuple):
    worked: bool
    words: str


def environment_for(tool: str, path: str, temporary: str) -> dict[str, str]:
    """Windows finds DLLs by the PATH, and loads some of its own by SystemRoot."""
    search = [os.path.dirname(tool), path if sys.platform == "win32" else os.defpath]
    return {
        **os.environ,
        **dict.fromkeys(("HOME", "TMPDIR", "TMP", "TEMP"), temporary),
        "PATH": os.pathsep.join(search),
        "LC_ALL": "C",
    }


class Compiler:
    """Works on the current folder. Raises OSError where the failure is ours."""

    def __init__(self, tool: str, path: str, files: Iterable[str]) -> None:
        self._tool, self._files = tool, sorted(files)
        self.folder = os.path.abspath(".build")
        self.binary = os.path.join(self.folder, "a.exe" if sys.platform == "win32" else "a.out")
        os.makedirs(self.folder, exist_ok=True)
        self._environment = environment_for(tool, path, self.folder)
        self._confinement = Confinement(compiler_permissions(tool, os.getcwd()))

    def build(self, main: str) -> Result:
        others = [file for file in self._files if file != main and _language(file)]
        result = self._build(main, others)
        if not result.worked:  # before blaming the student, make sure that the compiler works
            with open(trivial := ".build/trivial" + os.path.splitext(main)[1], "w") as file:
                file.write("#include <stdio.h>\nint main(void) { return 0; }\n")
            if not (probe := self._build(trivial, [])).worked:
                raise OSError(f"{self._tool} cannot compile anything: {probe.words[:1000]}")
        return result

    def _build(self, main: str, others: list[str]) -> Result:
        if not (first := self._compile(main)).worked:
            return first
        # A file that does not compile matters only if the program turns out to need it.
        results = {file: self._compile(file) for file in others}
        good = [file for file in others if results[file].worked]
        with_main = [file for file in [main, *good] if good and self._defines_main(file)]
        rest = [file for file in good if file not in with_main[1:]]
        linked = self._link([main, *rest], [main, *rest])
        if not linked.worked and rest:
            # One may be an old copy, or be included by another. From an archive, the linker
            # takes only what is needed.
            self._helper("ar", "rcs", ".build/rest.a", *map(self._object, rest))
            linked = self._link([main], [main, *rest], ".build/rest.a")
        shown = rest if linked.worked else [file for file in others if file not in good]
        words = "".join(results[file].words for file in shown) + linked.words
        return Result(linked.worked, first.words + words if linked.worked else words + first.words)

    def _compile(self, file: str) -> Result:
        language = _language(file)
        command = [self._tool, *_FLAGS, *(_OLD_C if language == "c" else ())]
        for folder in sorted({os.path.dirname(name) for name in self._files}):
            command += "-idirafter", f"./{folder}"
        name = f"./{file}" if file.startswith(("-", "@")) else file
        command += "-x", language, "-c", name, "-o", self._object(file)
        usual, *others = _STANDARDS[language]
        if (first := self._run(*command, f"-std={usual}")).worked:
            return first
        tries = (self._run(*command, f"-std={other}", "-Wfatal-errors") for other in others)
        return next((result for result in tries if result.worked), first)

    def _link(self, files: list[str], sources: list[str], *archives: str) -> Result:
        is_mixed = len(set(map(_language, sources))) > 1
        libraries = ["-lstdc++"] * is_mixed + ["-lm", *_LINK_FLAGS]
        objects = map(self._object, files)
        result = self._run(self._tool, *objects, *archives, "-o", self.binary, *libraries)
        if result.worked:
            os.chmod(self.binary, 0o755)
        return result

    def _defines_main(self, file: str) -> bool:
        symbols = self._helper("nm", "-g", self._object(file))
        return bool(re.search(r" T _?main$", symbols, re.MULTILINE))

    def _object(self, file: str) -> str:
        number = self._files.index(file) if file in self._files else len(self._files)
        return f".build/{number}-{os.path.basename(file)}.o"

    def _helper(self, name: str, *arguments: str) -> str:
        if not (tool := shutil.which(name, path=self._environment["PATH"])):
            raise OSError(f"{name} is not on the PATH; install binutils")
        if not (result := self._run(tool, *arguments)).worked:
            raise OSError(f"{name} failed: {result.words[:1000]}")
        return result.words

    def _run(self, *command: str) -> Result:
        with streams.opened(self.folder) as given:
            status = subprocess.call(
                command,
                stdin=given.stdin,
                stdout=given.stdout,
                stderr=given.stdout,
                env=self._environment,
                preexec_fn=None if sys.platform == "win32" else self._confinement.apply,
            )
            given.stdout.seek(0)
            said = given.stdout.read(limits.REPLY_BYTES)
        words = said.decode(errors="replace").replace("\r\n", "\n")
        if status and ((limit := _OUR_LIMIT.search(words)) or status < 0):
            reason = limit[0][:300] if limit else f"signal {-status}"
            raise OSError(f"the compiler was stopped by a limit of the grader's: {reason}")
        return Result(not status, words)


def _language(file: str) -> str:
    return _LANGUAGES.get(os.path.splitext(file)[1], "")
