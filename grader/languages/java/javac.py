"""Compiling Java, confined, together with the host that will run it."""

import base64
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from grader.languages.java.class_files import HOST, ClassFile, used_from
from grader.languages.java.jdk import JAVAC_FLAGS, JVM_FLAGS, java_permissions, version_of
from grader.languages.java.language import Java
from grader.languages.java.source import JavaSource, needed, with_prelude
from grader.languages.outline import Outline
from grader.languages.steps import StepHooks, with_steps
from grader.languages.tokens import code_tokens
from grader.languages.tools import Result, run_confined
from grader.sandbox import limits
from grader.sandbox.worker.serve import Job
from grader.sandbox.worker.supervisor import shared_folder

_PACKAGE = HOST.partition("/")[0]
STEP_HOOKS = StepHooks(f"{_PACKAGE}.Host.turn()", f"{_PACKAGE}.Host.call()")
_OUR_CLASSES = "Host", "Json", "Trace", "Caller"
_FROM_21 = re.compile(
    r"symbol: +method (?:(?:get|remove|add)(?:First|Last)|reversed)\(|preview feature"
)


class Javac:
    """Works on the current folder. Raises OSError where the failure is ours."""

    def __init__(self, job: Job) -> None:
        facts = job.facts
        tool, main, driver, settings = (
            facts["tool"],
            facts["main"],
            facts["driver"],
            facts["settings"],
        )
        self._flags, self._is_called = settings["flags"], bool(settings["call"])
        self._is_instrumented = settings.get("is_instrumented")
        if self._is_instrumented:
            self._flags = [*self._flags, "-nowarn", "-Xmaxerrs", "10000"]
        self.release, self._version = int(facts["settings"]["standard"]), version_of(tool)
        self._compiled_host = shared_folder(
            job, tool, self.release, self._is_called
        )  # for the class
        self.counts_steps, self.needed_standard = True, ""
        self._tool, self.folder = tool, os.path.abspath(".build")
        self.classes, self.host = Path(self.folder, "classes"), Path(self.folder, "host")
        reach = java_permissions(tool, os.getcwd())._replace(
            cpu_seconds=limits.COMPILE_SECONDS, file_bytes=limits.COMPILE_FILE_BYTES
        )
        self._confinement = job.confinement(reach)
        own = {
            name: JavaSource(name, with_prelude(text, settings["prelude"]))
            for name, text in facts["sources"].items()
        }
        support = {name: base64.b64decode(data) for name, data in facts["support"].items()}
        self.jars = _written(
            {n: data for n, data in support.items() if n.endswith(".jar")}, self.folder
        )
        self.library = {
            n: Java().decode(data) for n, data in support.items() if n.endswith(".java")
        }
        first = own.pop(main)
        # The driver joins the student's package, on its first line so that no number changes.
        line = f"package {first.package}; " if first.package else ""
        ours = [JavaSource(name, text) for name, text in driver.items()]
        ours = [it if it.package else JavaSource(it.name, line + it.text) for it in ours]
        roots = [*ours, first]
        library = [JavaSource(name, text) for name, text in self.library.items()]
        if not (self._is_called or any(it.has_main for it in roots)):
            mains = (it for it in (*own.values(), *library) if it.has_main)
            roots += sorted(mains, key=lambda it: _is_a_test(it.name))[:1]
        self._roots, self._others, self._driver = roots, [*library, *own.values()], driver
        self.first = first
        self.sources: list[JavaSource] = []

    def build(self, environment: Mapping[str, str]) -> Result:
        """With a step counter. Any errors are those of the code as it was written."""
        if self._version < self.release:
            raise OSError(f"{self._tool} is Java {self._version}; install a JDK of {self.release}")
        first, faulty = self._compile(self._others, environment)
        # A file that does not compile matters only if the program turns out to need it.
        if faulty and not faulty & {it.name for it in self._roots}:
            sound = [it for it in self._others if it.name not in faulty]
            if (second := self._compile(sound, environment)[0]).worked:
                return second
        if first.worked or self._is_instrumented:
            return first
        self.counts_steps = False
        plain = self._compile(self._others, environment)[0]
        if not plain.worked and self._needs_a_newer_one(plain.words, environment):
            self.needed_standard = f"after {self.release}"
        return plain

    def _needs_a_newer_one(self, words: str, environment: Mapping[str, str]) -> bool:
        if self._version == self.release:
            return self.release < 21 and bool(_FROM_21.search(words))
        return self._compile(self._others, environment, self._version)[0].worked

    def _compile(
        self, others: list[JavaSource], environment: Mapping[str, str], release: int = 0
    ) -> tuple[Result, set[str]]:
        """With the files that have errors."""
        self.sources, places = needed(self._roots, others), {}
        for number, source in enumerate(self.sources):
            places[file := os.path.join(".build", str(number), source.file)] = source.name
            text = source.text
            if self.counts_steps and source.name not in (*self._driver, *self.library):
                text = with_steps(Outline(text, code_tokens(text)), STEP_HOOKS)
            os.makedirs(os.path.dirname(file), exist_ok=True)
            Path(file).write_text(text, encoding="utf-8", errors="replace")
        heap = f"-Xmx{limits.COMPILE_MEMORY_BYTES // 2}"
        command = [self._tool, *(f"-J{flag}" for flag in (*JVM_FLAGS, heap)), *JAVAC_FLAGS]
        if (release or self.release) != self._version:
            command += "--release", str(release or self.release)
        class_path = os.pathsep.join([str(self.host), *self.jars])
        command += *self._flags, "-cp", class_path, "-d", str(self.classes), *places
        if (self._compiled_host / _PACKAGE).exists():
            shutil.copytree(self._compiled_host, self.host, dirs_exist_ok=True)
        else:
            names = _OUR_CLASSES if self._is_called else _OUR_CLASSES[:-1]
            ours = (Path(__file__).with_name("jvm") / f"{name}.java" for name in names)
            command += (shutil.copy(file, ".build") for file in ours)
        status, words = run_confined(command, self.folder, environment, self._confinement)
        errors = re.findall(r"^(.+?):\d+: error: (?!error while writing)", words, re.MULTILINE)
        faulty = {places[file] for file in errors if file in places}
        is_theirs = faulty or any(it.package == _PACKAGE for it in self.sources)
        if status and not (status == 1 and is_theirs):
            cause = words.strip()[:1000] or f"status {status}"
            raise OSError(f"javac failed, or was stopped by a limit of the grader's: {cause}")
        for file, name in places.items():
            words = words.replace(file, name)
        return Result(not status, re.sub(r"(?m)^Note: .*\n", "", words)), faulty

    def fit_to_host(self, files: Mapping[str, str]) -> tuple[list[str], bool]:
        """The classes to look for `main` in, and whether cases can share a JVM."""
        if not (self.host / _PACKAGE).exists():
            (self.host / _PACKAGE).mkdir()
            for file in (self.classes / _PACKAGE).glob("*.class"):
                if file.stem.partition("$")[0] in _OUR_CLASSES:
                    file.rename(self.host / _PACKAGE / file.name)
            if not self._may_touch_the_host:
                shutil.copytree(self.host, self._compiled_host, dirs_exist_ok=True)
        found = {it: ClassFile(it.read_bytes()) for it in sorted(self.classes.rglob("*.class"))}
        names = sorted(compiled.name.replace("/", ".") for compiled in found.values())
        for compiled in used_from(self.jars, found.values()):
            found[self.classes / f"{compiled.name}.class"] = compiled
        for path, compiled in found.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(compiled.hosted(files))
        own = {compiled.name for compiled in found.values()}
        order = [name for source in self.sources for name in source.classes_to_start_from]
        names = list(dict.fromkeys([*(name for name in order if name in names), *names]))
        return names[:200], all(compiled.can_share(own) for compiled in found.values())

    @property
    def _may_touch_the_host(self) -> bool:
        """Only code in its package can. An escape could spell that, or hide a `package` line."""
        return any(it.package == _PACKAGE or "\\u" in it.text for it in self.sources)

    def source_of(self, class_name: str, file: str) -> str:
        """The name that a file in a stack trace was handed in under."""
        package = class_name.rpartition(".")[0]
        return next(
            (it.name for it in self.sources if (it.package, it.file) == (package, file)), ""
        )


def _written(jars: Mapping[str, bytes], folder: str) -> list[str]:
    os.makedirs(folder, exist_ok=True)
    paths = [os.path.join(folder, f"{number}.jar") for number in range(len(jars))]
    for path, data in zip(paths, jars.values(), strict=True):
        Path(path).write_bytes(data)
    return paths


def _is_a_test(name: str) -> bool:
    return "test" in name.lower()
