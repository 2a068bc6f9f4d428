"""The languages that a submission can be in, by the ending of its file."""

import shutil
import subprocess
from functools import cache
from typing import NamedTuple

from grader.errors import GraderBroke

NODE = "nodejs 22.8 or later (20.18 and later versions of 20 also work)"
# Prints where it is, its version, and whether it has the newest thing that the worker needs.
NODE_FACTS = (
    "[process.execPath, process.versions.node,"
    " 'DONT_CONTEXTIFY' in Object(require('vm').constants)].join(require('os').EOL)"
)


class Language(NamedTuple):
    comment: str
    for_functions: str  # the module under worker/ that runs each sort of problem, if any does
    for_programs: str
    tool: str = ""  # the program that runs or compiles it, which must be on the PATH
    package: str = ""  # what to install: for a compiler, its Debian package
    aborts_when_full: bool = False  # rather than raising an error

    @property
    def is_compiled(self) -> bool:
        return self.for_programs == "compiled"

    def worker(self, is_program: bool) -> str:
        return self.for_programs if is_program else self.for_functions

    def find_tool(self) -> str:
        if not self.tool:
            return ""
        if not (found := shutil.which(self.tool)):
            raise GraderBroke(f"{self.tool} is not on the PATH; install {self.package}")
        return _real_node(found) if self.tool == "node" else found


@cache
def _real_node(found: str) -> str:
    """A version manager puts a script on the PATH, which could not run under confinement."""
    asked = subprocess.run(
        [found, "-p", NODE_FACTS], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )
    if asked.returncode or len(facts := asked.stdout.splitlines()[-3:]) < 3:
        raise GraderBroke(f"{found} does not run; install {NODE}")
    path, version, is_new_enough = facts
    if is_new_enough != "true":
        raise GraderBroke(f"{found} is Node {version}, which is too old; install {NODE}")
    return path


LANGUAGES = {
    ".py": Language("#", "python_functions", "python_program"),
    ".js": Language("//", "javascript", "", "node", NODE, aborts_when_full=True),
    ".c": Language("//", "", "compiled", "cc", "gcc"),
    ".cpp": Language("//", "", "compiled", "c++", "g++"),
}
