"""Ending a process together with all that it started, on Windows."""

import ctypes
import sys
from collections.abc import Callable

assert sys.platform == "win32"

_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only `flags` is set."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", ctypes.c_uint32),
        ("affinity", ctypes.c_size_t),
        ("classes", ctypes.c_uint32 * 2),
        ("counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


def tree_killer(pid: int) -> Callable[[], None]:
    """Puts the process in a job object. The job ends when this is called, or when we die."""
    kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    def call(name: str, *arguments: object) -> ctypes.c_void_p:
        function = kernel[name]
        function.restype = ctypes.c_void_p if name.startswith(("Create", "Open")) else ctypes.c_int
        if not (result := function(*arguments)):
            raise ctypes.WinError(ctypes.get_last_error())
        return ctypes.c_void_p(result)

    job, limits = call("CreateJobObjectW", None, None), _Limits(flags=_KILL_ON_CLOSE)
    size = ctypes.sizeof(limits)
    call("SetInformationJobObject", job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
    process = call("OpenProcess", _SET_QUOTA_AND_TERMINATE, False, pid)
    call("AssignProcessToJobObject", job, process)
    call("CloseHandle", process)
    jobs = [job]

    def kill() -> None:
        while jobs:
            call("TerminateJobObject", jobs[0], 1)
            call("CloseHandle", jobs.pop())

    return kill
