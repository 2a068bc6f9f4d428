"""Running one command, and reading what it cost."""

import contextlib
import os
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
_ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
Row = tuple[str, str, str]  # what, the target, what was measured


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the grader's own processes together, at their peak; not the workers
    processor_seconds: float  # of all its processes, on any core


def run(
    command: list[str | Path], folder: Path, statuses: tuple[int, ...] = (0,), **env: str
) -> Cost:
    peaks: dict[str, float] = {}
    began, used = time.perf_counter(), _processor_seconds()
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**_ENVIRONMENT, **env},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as child:
        # The descriptor becomes readable the moment that the process ends.
        ended = os.pidfd_open(child.pid)
        while not select.select([ended], [], [], 0.1)[0]:
            peaks |= _peak_memory(child.pid)
        seconds = time.perf_counter() - began
        os.close(ended)
    if child.returncode not in statuses:
        raise SystemExit(f"{command} ended with status {child.returncode}")
    return Cost(seconds, sum(peaks.values()), _processor_seconds() - used)


def _processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _peak_memory(pid: int) -> dict[str, float]:
    """Of this process and its forks. A worker is not a fork: it has another command line."""
    peaks = {}
    with contextlib.suppress(OSError, IndexError):
        own = Path(f"/proc/{pid}/cmdline").read_bytes()
        for member in str(pid), *Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            if Path(f"/proc/{member}/cmdline").read_bytes() == own:
                status = Path(f"/proc/{member}/status").read_text()
                peaks[member] = int(status.split("VmHWM:")[1].split()[0]) / 1024
    return peaks


def baseline(student: Path) -> Cost:
    """With only the two plugins that it needs, so that ours and others cost it nothing."""
    suite = student.parent.parent / "baseline"
    shutil.copytree(ROOT / "bench" / "baseline", suite, dirs_exist_ok=True)
    plugins = ["-p", "pytest_timeout", "-p", "_hypothesis_pytestplugin", "-p", "no:cacheprovider"]
    path = os.pathsep.join([str(student), str(ROOT / "reference" / "library")])
    command: list[str | Path] = [sys.executable, "-m", "pytest", "-q", *plugins]
    return run(command, suite, PYTHONPATH=path, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def check(student: Path, assignment: str = "mazes", statuses: tuple[int, ...] = (0,)) -> Cost:
    command: list[str | Path] = [sys.executable, "-m", "grader", "check", student]
    return run([*command, "-a", assignment], student.parent, statuses)


def grade(folder: Path, jobs: int, assignment: str = "mazes", again: bool = False) -> Cost:
    results = folder.with_name(f"{folder.name}-results")
    if not again:
        shutil.rmtree(results, ignore_errors=True)
    command = [sys.executable, "-m", "grader", "grade", folder.name, "-o", results.name]
    return run([*command, "-j", str(jobs), "-a", assignment], folder.parent)


def spread(ratios: list[float], seconds: list[float]) -> str:
    return f"{median(ratios):.1f}× ({min(ratios):.1f}–{max(ratios):.1f}), {median(seconds):.2f} s"
