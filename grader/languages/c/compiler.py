"""Building C and C++ as a course does: each file apart, and then linked. Each tool is confined."""

import base64
import os
import re
import shutil
import sys
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath

from grader.languages.c.driver import LEFT_OUT, with_a_return_from_main
from grader.languages.c.language import C, CPlusPlus
from grader.languages.c.permissions import compiler_permissions
from grader.languages.c.toolchain import FLAGS, HOOKS, LINK_FLAGS, OLD_C, toolchain_of
from grader.languages.steps import StepHooks, with_steps
from grader.languages.tokens import without_comments
from grader.languages.tools import Result, environment_for, run_confined
from grader.sandbox.worker.serve import Job
from grader.sandbox.worker.supervisor import shared_folder

STEP_HOOKS = StepHooks("GRADER_TURN()", "GRADER_CALL()")
_LANGUAGES = {".c": "c", ".cpp": "c++", ".cc": "c++", ".cxx": "c++"}
# The names that old compilers know.
_SPELLINGS = {"c23": "gnu2x", "c++20": "gnu++2a", "c++23": "gnu++2b"}
# Each takes something that later ones do not, such as `gets` or a global called `visit`.
_OLDER = {"c": ("c17",), "c++": ("c++20", "c++17", "c++11", "c++98")}
_WHOLE_LIBRARY = re.compile(r"\s*#\s*include\s*<bits/stdc\+\+\.h>")
# A tool's own words: a line that quotes the student's code starts with a place or with a space.
_OUR_LIMIT = re.compile(
    r"^(?:virtual memory exhausted|LLVM ERROR: out of memory|(?:[^\s:]+|\{standard input\}): .*"
    r"(?:limit exceeded|signal terminated|terminated with signal|out of memory allocating"
    r"|memory exhausted|No space left on device|File too large)).*",
    re.MULTILINE,
)
_CLASH = re.compile(
    r"^(.+?):(\d{1,9}):\d+: error: (?:conflicting types|ambiguating new|functions that differ).*"
    r"\n(?: .*\n)*",
    re.MULTILINE,
)
# It takes as long as three builds. One student needs two: for the mark, and to confirm an edit.
_WORTH_PRECOMPILING = 3
_TO_LINK = "-l", "-L", "-Wl,"
_PROVIDED = "provided_functions.c"
_OWN_MAIN = "{} has a main of its own. It was left out, since our main program calls your code.\n"


class Compiler:
    """Works on the current folder. Raises OSError where the failure is ours."""

    def __init__(self, job: Job) -> None:
        facts, self._job = job.facts, job
        self._tool, self._main, self._driver = facts["tool"], facts["main"], dict(facts["driver"])
        self._sources, self._settings = facts["sources"], facts["settings"]
        self.folder = os.path.abspath(".build")
        self.binary = os.path.join(self.folder, "a.exe" if sys.platform == "win32" else "a.out")
        support = {name: base64.b64decode(data) for name, data in facts["support"].items()}
        for name, data in (
            support | {n: text.encode() for n, text in self._driver.items()}
        ).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        self.library = {name: data.decode("latin-1") for name, data in support.items()}
        self._environment = environment_for(self._tool, facts["path"], self.folder)
        self._shared = shared_folder(job, self._tool)
        self.toolchain = toolchain_of(self._tool, self._shared, self._environment)
        reach = compiler_permissions(self._tool, os.getcwd())
        self._confinement = job.confinement(reach._replace(readable=[str(self._shared)]))
        # Any byte is a letter in Latin-1, so a file in any encoding comes back as it was.
        self.written = {name: _read(name, text) for name, text in self._sources.items()}
        self._objects: dict[str, str] = {}
        self._standards: dict[str, str] = {}  # under which each file compiled
        self._more_flags: tuple[str, ...] = ()
        self._provided: list[str] = []
        self.counts_steps, self.needed_standard = True, ""

    def use_driver(self, name: str, text: str, provided: str) -> None:
        """One that we wrote. `provided` is code from the reference, which leaves no file."""
        self._driver[name], self._provided = text, []
        Path(name).write_text(text, encoding="latin-1", errors="replace")
        if provided:
            Path(_PROVIDED).write_text(provided, encoding="utf-8")
            result = self._compile_ours(_PROVIDED, provided)
            os.unlink(_PROVIDED)
            if not result.worked:
                raise OSError(f"the provided functions do not compile: {result.words[:1000]}")
            self._provided = [_PROVIDED]

    def build(self) -> Result:
        result = self._build()
        # Old C lets a header define a variable. That hides globals from the sanitizer, so it is
        # allowed only where it is needed.
        if not result.worked and re.search("multiple definition|duplicate symbol", result.words):
            self._more_flags = ("-fcommon",)
            return self._build()
        return result

    def _build(self) -> Result:
        main = self._main
        ours = list(filter(language_of, self._driver))
        others = [it for it in self._sources if it != main and language_of(it)]
        is_included = not language_of(main) or any(
            Path(main).name in included_by(text) for text in self._driver.values()
        )
        self._set_out(counted=True)
        first = Result(True, "") if is_included else self._compile(main)
        if not first.worked:
            return first
        if ours and not is_included and self._defines_main(main):
            self._compile(main, f"-Dmain={LEFT_OUT}")
            first = Result(True, _OWN_MAIN.format(main) + first.words)
        for file in ours:
            result = self._compile(file) if is_included else self._compile_ours(file)
            if not result.worked:
                return result
            if is_included:
                first = Result(True, first.words + result.words)
            elif clash := self._clash(file):
                return Result(False, clash)
        return self._link_with_others(first, ours, [] if is_included else [main], others)

    def run_tool(self, name: str, *arguments: str) -> str:
        if not (tool := shutil.which(name, path=self._environment["PATH"])):
            raise OSError(f"{name} is not on the PATH; install binutils")
        if not (result := self._run(tool, *arguments)).worked:
            raise OSError(f"{name} failed: {result.words[:1000]}")
        return result.words

    def _link_with_others(
        self, first: Result, ours: list[str], main: list[str], others: list[str]
    ) -> Result:
        # A file that does not compile matters only if the program turns out to need it.
        results = {file: self._compile(file) for file in others}
        good = [file for file in others if results[file].worked]
        rest = [file for file in good if not self._defines_main(file)]
        if rest != good and not any(map(self._defines_main, ours + main)):
            rest.append(next(file for file in good if file not in rest))
        if (
            rest
            and ours
            and main
            and self._symbols(main, "TW").isdisjoint(self._symbols(ours, "U"))
        ):
            rest = []  # the work must be in the file that was asked for
        linked = self._link([*ours, *main, *rest], [])
        # One may be an old copy, or be included by another. From an archive, the linker takes only
        # what is needed.
        if not linked.worked and rest:
            linked = self._link([*ours, *main], rest)
        shown = rest if linked.worked else [file for file in others if file not in good]
        words = "".join(results[file].words for file in shown) + linked.words
        return Result(linked.worked, first.words + words if linked.worked else words + first.words)

    def _set_out(self, counted: bool) -> None:
        for name, text in self.written.items():
            if name not in self._driver:
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                text = with_a_return_from_main(text) if self._driver else text
                text = with_steps(C().outline(text), STEP_HOOKS) if counted else text
                # Intake has moved a folder of headers from beside the sources to among them.
                text = re.sub(r'(#\s*include\s*")\.\./(?=include/|inc/|headers/)', r"\1", text)
                Path(name).write_bytes(text.encode("latin-1"))

    def _compile(self, file: str, *flags: str) -> Result:
        """With a step counter. What the compiler says is about the code as it was written."""
        stated = self.standard_of(file)
        first = self._compile_as(file, stated, *flags)
        if (first.worked and not first.words) or self._settings.get("is_instrumented"):
            return first
        self._set_out(counted=False)
        try:
            plain = self._compile_as(file, stated, *flags, is_kept=not first.worked)
        finally:
            self._set_out(counted=True)
        if plain.worked:
            self.counts_steps &= first.worked
            return plain
        known = (C if language_of(file) == "c" else CPlusPlus).standards
        older = [it for it in _OLDER[language_of(file)] if known.index(it) < known.index(stated)]
        if any(self._compile_as(file, it, *flags, "-Wfatal-errors").worked for it in older):
            return Result(True, "")
        newest = next(it for it in reversed(known) if self.toolchain.knows(it))
        if stated != newest and self._compile_as(file, newest, *flags, "-Wfatal-errors").worked:
            self.needed_standard = newest
        return plain

    def _compile_ours(self, file: str, text: str = "") -> Result:
        """Once for the whole class, unless it needs a file of the student's."""
        course = self._job.facts["driver"], self.library
        texts = [text, *(text for files in course for text in files.values())]
        included = {name for text in texts for name in included_by(text)}
        if not included.isdisjoint(Path(name).name for name in self._sources):
            return self._compile(file)
        key = self._tool, course, self._settings["standard"], self._flags(file), file, text
        kept = shared_folder(self._job, *key) / "ours.o"
        if kept.exists():
            self._objects[file] = shutil.copy(kept, self._object_for(file))
            return Result(True, "")
        if (result := self._compile_as(file, self.standard_of(file), is_ours=True)).worked:
            shutil.copy(self._objects[file], kept)
            return result
        return self._compile(file)

    def _library_objects(self) -> list[str]:
        """The course's sources. One that does not compile is missed only if it is needed."""
        return [it for it in self.library if language_of(it) and self._compile_ours(it).worked]

    def standard_of(self, file: str) -> str:
        language = C if language_of(file) == "c" else CPlusPlus
        standard: str = self._settings["standard"]
        if standard in language.standards and standard != language.default_standard:
            if not self.toolchain.knows(standard):
                raise OSError(
                    f"{self.toolchain.name} is too old for {standard}; install a newer one"
                )
            return standard
        # Students' laptops often have a compiler that is older than the default.
        usual = language.standards[: language.standards.index(language.default_standard) + 1]
        return next(it for it in reversed(usual) if self.toolchain.knows(it))

    def _compile_as(
        self, file: str, standard: str, *flags: str, is_kept: bool = True, is_ours: bool = False
    ) -> Result:
        visible = [*self._driver, *self.library, *(() if is_ours else self._sources)]
        command = self._command(file, standard, visible)
        command += "-include", self._first_header(file, standard), *flags
        if not is_ours:
            command += self._prelude()
        if self._settings.get("is_instrumented"):
            is_clang = self.toolchain.name.startswith("clang")
            command += "-w", "-ferror-limit=0" if is_clang else "-fno-diagnostics-show-caret"
        if not is_kept:
            return self._run(*command, "-S", _plain(file), "-o", ".build/unused.s")
        self._objects[file], self._standards[file] = self._object_for(file), standard
        return self._run(*command, "-c", _plain(file), "-o", self._objects[file])

    def _flags(self, file: str) -> list[str]:
        flags = [*FLAGS, *self.toolchain.flags, *self.toolchain.sanitizers]
        if language_of(file) == "c":
            flags += *OLD_C, *self._more_flags
        else:
            flags = [it for it in flags if it != "-Wno-error=return-mismatch"]
        return [*flags, *(it for it in self._settings["flags"] if not it.startswith(_TO_LINK))]

    def _command(self, file: str, standard: str, visible: Iterable[str] = ()) -> list[str]:
        command = [self._tool, *self._flags(file), f"-idirafter{self._shared}"]
        folders = {str(it) for name in visible for it in PurePosixPath(name).parents}
        command += (f"-idirafter./{folder}" for folder in sorted(folders))
        spelt = _SPELLINGS.get(standard, standard.replace("c", "gnu"))
        return [*command, f"-std={spelt}", "-x", language_of(file)]

    def _prelude(self) -> list[str]:
        if not self._settings["prelude"]:
            return []
        Path(self.folder, "prelude.h").write_text(self._settings["prelude"], encoding="utf-8")
        return ["-include", ".build/prelude.h"]

    def _first_header(self, file: str, standard: str) -> str:
        """Our hooks. Where a file begins with the whole C++ library, that comes precompiled."""
        own = self._sources.get(self._main if self._settings["call"] else file, "")
        text = without_comments(self._settings["prelude"] or own or self._driver.get(file, ""))
        is_cpp = language_of(file) == "c++"
        if standard != self.standard_of(file) or not (is_cpp and _WHOLE_LIBRARY.match(text)):
            return str(self._shared / HOOKS.name)
        name = f"{standard}-{zlib.crc32(repr(self._flags(file)).encode())}"
        header, wanted = self._shared / f"{name}.h", self._shared / f"{name}.wanted"
        wanted.mkdir(exist_ok=True)
        if not self._settings.get("is_instrumented"):
            (wanted / self._job.facts["tag"]).touch()
        if len(os.listdir(wanted)) >= _WORTH_PRECOMPILING and not header.exists():
            header.write_text(f'#include "{HOOKS.name}"\n#include <bits/stdc++.h>\n')
            command = [*self._command(file, standard)[:-1], "c++-header", str(header)]
            run_confined([*command, "-o", f"{header}.gch"], self.folder, self._environment, None)
        return str(header if header.exists() else self._shared / HOOKS.name)

    def _clash(self, ours: str) -> str:
        """A linker sees no return type, nor in C any parameter. So read the two files as one."""
        own = included_by(self._sources[self._main]) & included_by(self._driver[ours])
        # A header that both include declares the function to both, and may have no guard.
        if own or language_of(ours) != language_of(self._main):
            return ""
        command = self._command(ours, self._standards[self._main], [*self._sources, *self.library])
        command += (
            *self._prelude(),
            "-fsyntax-only",
            "-include",
            self._first_header(self._main, self._standards[self._main]),
        )
        for clash in _CLASH.finditer(
            self._run(*command, "-include", self._main, _plain(ours)).words
        ):
            lines = self._driver.get(clash[1].removeprefix("./"), "").split("\n")
            line = "".join(lines[int(clash[2]) - 1 :][:1]).partition("//")[0].strip()
            if line.endswith(");") and not line.startswith("static"):  # it declares theirs
                return clash[0]
        return ""

    def _link(self, files: list[str], archived: list[str]) -> Result:
        files, archived = [*files, *self._provided], [*archived, *self._library_objects()]
        libraries = ["-lm", *LINK_FLAGS, *self.toolchain.sanitizers]
        libraries += (it for it in self._settings["flags"] if it.startswith(_TO_LINK))
        if any(language_of(file) == "c++" for file in (*files, *archived)):
            libraries.insert(0, "-lstdc++")
        objects = [self.toolchain.runtime, *map(self._objects.__getitem__, files)]
        if archived:
            objects.append(".build/rest.a")
            Path(objects[-1]).unlink(missing_ok=True)
            self.run_tool("ar", "rcs", objects[-1], *map(self._objects.__getitem__, archived))
        result = self._run(self._tool, *objects, "-o", self.binary, *libraries)
        if result.worked:
            os.chmod(self.binary, 0o755)
        return result

    def _defines_main(self, file: str) -> bool:
        return not self._symbols([file], "T").isdisjoint(("main", "_main"))

    def _symbols(self, files: Sequence[str], kinds: str) -> set[str]:
        listed = self.run_tool("nm", "-g", *map(self._objects.__getitem__, files))
        return set(re.findall(rf" [{kinds}] (\S+)$", listed, re.MULTILINE))

    def _object_for(self, file: str) -> str:
        return f".build/{zlib.crc32(file.encode())}-{os.path.basename(file)}.o"

    def _run(self, *command: str) -> Result:
        status, words = run_confined(command, self.folder, self._environment, self._confinement)
        if status and ((limit := _OUR_LIMIT.search(words)) or status < 0):
            reason = limit[0][:300] if limit else f"signal {-status}"
            raise OSError(f"the compiler was stopped by a limit of the grader's: {reason}")
        return Result(not status, words)


def language_of(file: str) -> str:
    return _LANGUAGES.get(os.path.splitext(file)[1], "")


def _read(name: str, text: str) -> str:
    return (Path(name).read_bytes() if os.path.isfile(name) else text.encode()).decode("latin-1")


def included_by(text: str) -> set[str]:
    return {Path(name).name for name in re.findall(r'#\s*include\s*"([^"]+)"', text)}


def _plain(file: str) -> str:
    return f"./{file}" if file.startswith(("-", "@")) else file
