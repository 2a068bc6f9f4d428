"""Confinement: prepared once in the warm worker, applied in each child before student code."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from typing import Any

from grader.sandbox import limits

# Every other system call is refused. What these may touch is for Landlock to decide.
_HARMLESS_CALLS = """
    read readv pread64 write writev pwrite64 lseek close close_range dup dup2 dup3 fsync fdatasync
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate
    brk munmap mremap mprotect madvise futex set_robust_list set_tid_address rseq sched_yield
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack restart_syscall pause
    alarm setitimer getitimer nanosleep clock_nanosleep select pselect6 poll ppoll
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit getrandom uname sysinfo
    getpid gettid getuid geteuid getgid getegid sched_getaffinity exit exit_group
"""
_CLONE_THREAD, _MAP_SHARED, _MAP_ANONYMOUS, _RLIMIT_STACK = 0x10000, 0x1, 0x20, 3
_PR_SET_PDEATHSIG, _SIGKILL = 1, 9
_DESCRIPTOR_FCNTLS = 0, 1, 2, 3, 4, 1030  # duplicate and flags; F_SETOWN could send signals
_DESCRIPTOR_IOCTLS = 0x5401, 0x5421, 0x5450, 0x5451  # isatty, non-blocking, close-on-exec


class Confinement:
    def __init__(self, standard_path: list[str], packages: list[str], scratch: str) -> None:
        self._files = self._calls = self._libc = None
        if sys.platform != "linux":
            return
        # A kernel or a machine may lack any of these. The results record what was obtained.
        with contextlib.suppress(ImportError):
            import ctypes

            self._libc = ctypes.CDLL(None)
        with contextlib.suppress(ImportError):
            self._files = _file_rules([*_standard_library(standard_path), *packages], scratch)
        with contextlib.suppress(ImportError, RuntimeError, OSError):
            self._calls = _call_rules()

    def apply(self) -> list[str]:
        """Confine this process for good, and name the protections obtained."""
        obtained = []
        # 1. Die with the parent, even from inside a loop in C.
        if self._libc:
            self._libc.prctl(_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
        # 2. Resource limits. Root could raise them again, until step 4.
        with contextlib.suppress(ImportError, ValueError, OSError):
            _limit_resources()
            obtained.append("memory")
        # 3. Landlock, which also sets no_new_privs: only the listed files can be opened.
        if self._files:
            self._files.apply()
            os.close(self._files._fd)  # with it, a child could add rules for the next child
            obtained.append("files")
        # 4. The system call filter comes last, since it forbids steps 1 to 3.
        if self._calls:
            import pyseccomp

            for name in "kill", "tgkill":
                self._calls.add_rule(
                    pyseccomp.ALLOW, name, pyseccomp.Arg(0, pyseccomp.EQ, os.getpid())
                )
            with contextlib.suppress(OSError):
                self._calls.load()
                obtained.append("system-calls")
        return obtained


def _limit_resources() -> None:
    import resource

    for which, most in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, limits.SCRATCH_FILE_BYTES),
        (resource.RLIMIT_NOFILE, limits.OPEN_FILES),
        (resource.RLIMIT_AS, limits.MEMORY_BYTES),
    ):
        resource.setrlimit(which, (most, most))


def _standard_library(standard_path: list[str]) -> Iterator[str]:
    for folder in filter(os.path.isdir, standard_path):
        # Landlock cannot subtract site-packages, so allow the folder's children one by one.
        yield from (e.path for e in os.scandir(folder) if not e.name.endswith("-packages"))
        # The folder itself cannot be listed later, so the import system must keep its listing.
        finder: Any = sys.path_importer_cache.setdefault(folder, sys.path_hooks[-1](folder))
        finder.find_spec("_")
        finder.invalidate_caches = lambda: None
    # Modules such as zlib and sqlite3 load shared libraries.
    yield "/etc/ld.so.cache"
    with contextlib.suppress(OSError), open("/proc/self/maps") as maps:
        folders = {os.path.dirname(line.split()[-1]) for line in maps if "/libc." in line}
        for folder in filter(os.path.isdir, {*folders, os.path.join(sys.base_prefix, "lib")}):
            yield from (e.path for e in os.scandir(folder) if ".so." in e.name)


def _file_rules(readable: list[str], scratch: str) -> Any:
    import ctypes

    import landlock

    access = landlock.FSAccess
    ctypes.set_errno(0)  # the package takes a stale errno for a failure
    try:
        rules = landlock.Ruleset()
    except landlock.LandlockError:
        return None
    for path in filter(os.path.exists, [*readable, "/dev/urandom"]):
        listing = access.READ_DIR if os.path.isdir(path) else 0
        rules.allow(path, rules=access.READ_FILE | listing)
    rules.allow(os.devnull, rules=access.READ_FILE | access.WRITE_FILE)
    rules.allow(scratch, rules=access.all() & ~(access.EXECUTE | access.MAKE_SYM))
    return rules


def _call_rules() -> Any:
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter

    rules = SyscallFilter(ERRNO(errno.EPERM))

    def allow(name: str, *conditions: Any) -> None:
        with contextlib.suppress(OSError):  # an older libseccomp does not know every name
            rules.add_rule(ALLOW, name, *conditions)

    for name in _HARMLESS_CALLS.split():
        allow(name)
    # Threads, not processes. clone3 hides its flags, so make the C library fall back to clone.
    allow("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    with contextlib.suppress(OSError):
        rules.add_rule(ERRNO(errno.ENOSYS), "clone3")
    # Older Landlock lets a read-only open truncate.
    for name, flags in ("open", 1), ("openat", 2):
        allow(name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in os.O_WRONLY, os.O_RDWR:
            allow(name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    # Shared anonymous memory can outlive its mapping, and so escape the memory limit.
    for flag in _MAP_SHARED, _MAP_ANONYMOUS:
        allow("mmap", Arg(3, MASKED_EQ, flag, 0))
    allow("prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))
    allow("prlimit64", Arg(0, EQ, 0), Arg(1, EQ, _RLIMIT_STACK))
    for name, commands in ("fcntl", _DESCRIPTOR_FCNTLS), ("ioctl", _DESCRIPTOR_IOCTLS):
        for command in commands:
            allow(name, Arg(1, EQ, command))
    return rules
