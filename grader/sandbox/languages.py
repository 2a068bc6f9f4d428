"""The languages that a submission can be in, by the ending of its file."""

import shutil
import subprocess
from functools import cache
from typing import NamedTuple

from grader.errors import GraderBroke


class Language(NamedTuple):
    comment: str
    for_functions: str  # the module under worker/ that runs each sort of problem, if any does
    for_programs: str
    tool: str = ""  # the program that runs or compiles it, which must be on the PATH
    package: str = ""  # the Debian package that has it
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
    asked = subprocess.run([found, "-p", "process.execPath"], capture_output=True, text=True)
    if asked.returncode:
        raise GraderBroke(f"{found} does not run; install nodejs")
    return asked.stdout.strip()


LANGUAGES = {
    ".py": Language("#", "python_functions", "python_program"),
    ".js": Language("//", "javascript", "", "node", "nodejs", aborts_when_full=True),
    ".c": Language("//", "", "compiled", "cc", "gcc"),
    ".cpp": Language("//", "", "compiled", "c++", "g++"),
}
