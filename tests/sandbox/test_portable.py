"""The path that Windows takes: no fork, no resource module, no signals, no /proc."""

import os

import pytest
from misbehaving import IN_A_FUNCTION, in_dist
from support import RIGHT, Grader, lost, slow_unless, wrong

from grader.sandbox import process, watchdog

_TAKE_AWAY = """
import sys, os, signal, faulthandler, subprocess, tempfile, random
sys.modules["resource"] = sys.modules["fcntl"] = None
del os.fork, os.killpg, os.setpgid, faulthandler.register
for name in ("SIGKILL", "SIGALRM", "alarm", "setitimer"):
    delattr(signal, name)
sys.platform = "win32"
"""
SOURCES = {
    "right": RIGHT,
    "mutable-default": wrong("path_mutable_default"),
    **{name: in_dist(IN_A_FUNCTION[name][0]) for name in ("loop", "os-exit", "wait-on-lock")},
}


@pytest.mark.parametrize("name", slow_unless(["right", "os-exit"], SOURCES))
def test_the_marks_are_the_same(judge, monkeypatch, name):
    usual = judge(SOURCES[name], only=("maze_path", "dist"))

    def no_proc(self):
        raise OSError

    monkeypatch.delattr(os, "fork")
    monkeypatch.setattr(process, "_BOOT", _TAKE_AWAY + process._BOOT)
    monkeypatch.setattr(watchdog.Watchdog, "_sample", no_proc)
    with Grader() as bare:
        result = bare(SOURCES[name], only=("maze_path", "dist"))
    assert result.protections == ("process",)
    assert (result.score, lost(result)) == (usual.score, lost(usual))
