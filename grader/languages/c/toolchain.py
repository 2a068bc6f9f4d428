"""A machine's compiler: what it can do, and the flags that make it agree with the others."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from grader.sandbox import limits

HOOKS = Path(__file__).with_name("hooks.h")
NO_SANITIZERS = (
    "{} has no working sanitizers on this machine, so memory errors and leaks are not looked for, "
    "and code that has one may pass."
)
# Not optimised: code with undefined behaviour must do what it did for the student.
FLAGS = "-O0", "-Wall", "-pipe", "-DONLINE_JUDGE", "-fsigned-char", "-D_GLIBCXX_ASSERTIONS"
# Old C, which the newest compilers refuse unless they are asked.
OLD_C = (
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
)
# By the compiler, and the first version that needs or knows each.
_TO_AGREE = {
    "gcc": {
        "-ftrivial-auto-var-init=zero": 12,
        "-fno-unreachable-traps": 13,
        "-Wno-error=return-mismatch": 14,
    },
    "clang": {
        "-Wno-unknown-warning-option": 0,
        "-Wno-error=return-type": 0,
        "-Wno-error=c++11-narrowing": 0,
        "-Wno-error=incompatible-function-pointer-types": 0,
        "-fno-strict-return": 4,
        "-ftrivial-auto-var-init=zero": 16,
    },
}
# The first version of each compiler that takes these standards. Any that we meet takes the rest.
_STANDARDS_SINCE = {
    "gcc": {"c17": 8, "c23": 9, "c++17": 5, "c++20": 8, "c++23": 11},
    "clang": {"c17": 6, "c23": 9, "c++17": 5, "c++20": 5, "c++23": 12},
}
# What is left out is harmless on every real machine, or is done by right programs out of habit.
_SANITIZERS = (
    "-fsanitize=address,bounds,null,signed-integer-overflow,integer-divide-by-zero",
    "-fsanitize-recover=all",
    "-gdwarf-4",
    "-g1",
)
_QUICK_LINK = "-Wl,--allow-shlib-undefined"  # or it reads every library that the sanitizers need
LINK_FLAGS = {
    "win32": [f"-Wl,--stack,{limits.STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{limits.STACK_BYTES:#x}"],
    # Older sanitizers cannot start where a new kernel has put a program at a random place.
}.get(sys.platform, ["-pthread", "-no-pie", _QUICK_LINK])


class Toolchain(NamedTuple):
    name: str  # with its version
    flags: list[str]
    sanitizers: list[str]  # more flags, or none where they do not work
    runtime: str  # the object file that is linked into each program

    def knows(self, standard: str) -> bool:
        family, major = self.name.split()
        return int(major) >= _STANDARDS_SINCE[family].get(standard, 0)


def toolchain_of(tool: str, folder: Path, environment: dict[str, str]) -> Toolchain:
    """Found once, and kept in the folder. It runs only code of ours. Raises OSError."""
    if not (kept := folder / "toolchain.json").exists():
        kept.write_text(json.dumps(_probe(tool, folder, environment)), encoding="utf-8")
    return Toolchain(*json.loads(kept.read_bytes()))


def _probe(tool: str, folder: Path, environment: dict[str, str]) -> Toolchain:
    def run(*command: str | Path) -> subprocess.CompletedProcess[bytes]:
        quiet = environment | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
        quiet["ASAN_OPTIONS"] = "detect_leaks=0"
        return subprocess.run(command, input=b"", capture_output=True, cwd=folder, env=quiet)

    for header in HOOKS.parent.glob("*.h*"):
        (folder / header.name).write_bytes(header.read_bytes())
    (folder / "trial.c").write_text("int main(void) { return 0; }\n", encoding="utf-8")
    runtime = str(folder / "runtime.o")
    with ThreadPoolExecutor(1) as beside:
        source = HOOKS.with_name("runtime.c")
        building = beside.submit(run, tool, "-x", "c", "-O1", "-c", source, "-o", runtime)
        defined = os.fsdecode(run(tool, "-x", "c", "-dM", "-E", "-").stdout)
        linked = run(tool, "-x", "c", "trial.c", *_SANITIZERS, *LINK_FLAGS, "-o", "trial")
        works = not linked.returncode and not run(folder / "trial").returncode
    if (built := building.result()).returncode:
        raise OSError(f"{tool} cannot compile anything: {os.fsdecode(built.stderr)[:1000]}")
    macros = dict(re.findall(r"#define (\w+) (\d+)", defined))
    family = "clang" if "__clang_major__" in macros else "gcc"
    major = int(macros.get("__clang_major__") or macros.get("__GNUC__", 0))
    flags = [flag for flag, since in _TO_AGREE[family].items() if major >= since]
    return Toolchain(f"{family} {major}", flags, list(_SANITIZERS) if works else [], runtime)
