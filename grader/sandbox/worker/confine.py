"""Confinement: prepared once in the warm worker, applied in each child before student code."""

import contextlib
import errno
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from grader.sandbox import limits
from grader.sandbox.worker.permissions import Permissions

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
    getppid umask flock pipe pipe2 eventfd2 epoll_create1 epoll_ctl epoll_wait epoll_pwait
    recvfrom getsockname shutdown
"""
_CLONE_THREAD, _MAP_SHARED, _MAP_ANONYMOUS, _RLIMIT_STACK = 0x10000, 0x1, 0x20, 3
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER, _SIGKILL, _NOBODY = 1, 36, 9, 65534
_PR_SET_NO_NEW_PRIVS, _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER = 38, 22, 2
_OWN_PID = 0x7EADBEEF  # stands for it in a compiled filter, and is too large to be any process's
_AF_UNIX, _SOCK_STREAM, _SOCK_TYPE = 1, 1, 0xF
# Duplicate, flags, and the locks that sqlite3 takes. F_SETOWN could send signals.
_DESCRIPTOR_FCNTLS = 0, 1, 2, 3, 4, 5, 6, 7, 1030
# isatty, bytes waiting, non-blocking and close-on-exec.
_DESCRIPTOR_IOCTLS = 0x5401, 0x541B, 0x5421, 0x5450, 0x5451


class Confinement:
    def __init__(self, permissions: Permissions) -> None:
        self._permissions = permissions
        self._files = self._calls = self._prctl = None
        self._drops_root = False
        self._limits = _resource_limits(permissions)
        if sys.platform != "linux":
            return
        # A kernel or a machine may lack any of these. The results record what was obtained.
        with contextlib.suppress(ImportError):
            import ctypes

            self._prctl = ctypes.CDLL(None).prctl
        with contextlib.suppress(ImportError):
            self._files = _file_rules(permissions)
        with contextlib.suppress(ImportError, RuntimeError, OSError):
            self._calls = _CallFilter(_call_rules(permissions.more_calls))
        self._drops_root = not self._files and os.geteuid() == 0 and _is_open_to_all(os.__file__)

    @property
    def protections(self) -> list[str]:
        """What `apply` will obtain."""
        offered = {
            "unprivileged-user": self._drops_root,
            "memory": sys.platform == "linux" and self._limits,
            "files": self._files,
            "system-calls": self._calls,
        }
        return [name for name, is_offered in offered.items() if is_offered]

    def die_with_parent(self) -> None:
        if self._prctl:
            self._prctl(_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)

    def adopt_orphans(self) -> None:
        if self._prctl:
            self._prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def apply(self) -> list[str]:
        """Confine this process for good, and name the protections obtained."""
        obtained = self.protections
        # 1. Without Landlock, file modes are all that can protect the answers, and root ignores
        #    them. With it, root stays, since Python itself may live under /root.
        if self._drops_root:
            for folder, _, files in os.walk(self._permissions.scratch):
                for name in ".", *files:
                    os.lchown(os.path.join(folder, name), _NOBODY, _NOBODY)
            os.setgroups([])
            os.setgid(_NOBODY)
            os.setuid(_NOBODY)
        # 2. Die with the parent, even from inside a loop in C. Step 1 would have undone this.
        self.die_with_parent()
        # 3. Resource limits. Root could raise them again, until step 5.
        with contextlib.suppress(ValueError):
            for limit in self._limits:
                limit()
        # 4. Landlock, which also sets no_new_privs: only the listed files can be opened.
        if self._files:
            self._files.apply()
            os.close(self._files._fd)  # with it, a child could add rules for the next child
        # 5. The system call filter comes last, since it forbids steps 1 to 4.
        if self._calls and not self._calls.load(self._prctl):
            obtained.remove("system-calls")
        return obtained


class _CallFilter:
    """Compiled once, since compiling takes longer than a small program runs."""

    def __init__(self, rules: Any) -> None:
        import ctypes

        reading, writing = os.pipe()  # which holds the 2 KB or so without a reader
        with open(reading, "rb") as source:
            with open(writing, "wb") as sink:
                rules.export_bpf(sink)
            self._code = bytearray(source.read())
        # An instruction is two words, and the second is its operand.
        self._words = memoryview(self._code).cast("I")
        self._pids = [at for at in range(1, len(self._words), 2) if self._words[at] == _OWN_PID]

        class FilterProgram(ctypes.Structure):  # the kernel's sock_fprog
            _fields_ = ("length", ctypes.c_ushort), ("code", ctypes.c_void_p)

        address = ctypes.addressof(ctypes.c_char.from_buffer(self._code))
        self._program = ctypes.byref(FilterProgram(len(self._words) // 2, address))

    def load(self, prctl: Any) -> bool:
        for at in self._pids:
            self._words[at] = os.getpid()
        return not (
            prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
            or prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._program, 0, 0)
        )


def _is_open_to_all(path: str) -> bool:
    parent = os.path.dirname(path)
    return parent == path or (bool(os.stat(parent).st_mode & 1) and _is_open_to_all(parent))


def _resource_limits(permissions: Permissions) -> list[Callable[[], None]]:
    try:
        import resource
    except ImportError:
        return []
    wanted = []
    if permissions.stack_bytes and sys.platform == "linux":  # elsewhere the linker sets it
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        soft = hard if 0 <= hard < permissions.stack_bytes else permissions.stack_bytes
        wanted.append((resource.RLIMIT_STACK, (soft, hard)))
    for name, most in (
        ("RLIMIT_CORE", 0),
        ("RLIMIT_FSIZE", permissions.file_bytes),
        ("RLIMIT_NOFILE", limits.OPEN_FILES),
        ("RLIMIT_CPU", permissions.cpu_seconds),
        permissions.memory,
    ):
        hard = resource.getrlimit(which := getattr(resource, name))[1]
        if most is not None and not 0 <= hard < most:
            wanted.append((which, (most, most)))
    return [partial(resource.setrlimit, *limit) for limit in wanted]


def _file_rules(permissions: Permissions) -> Any:
    import ctypes

    import landlock

    access = landlock.FSAccess
    ctypes.set_errno(0)  # the package takes a stale errno for a failure
    try:
        rules = landlock.Ruleset()
    # In wording its error, the package takes a kernel's name, such as 6.1.85+, for numbers.
    except (landlock.LandlockError, ValueError):
        return None
    landlock.plumbing.get_prctl()  # both are cached, so that no child has to look for them
    landlock.plumbing.get_restrict_self()
    for paths, more in (
        ([*permissions.readable, "/dev/urandom"], 0),
        (permissions.runnable, access.EXECUTE),
    ):
        for path in filter(os.path.exists, paths):
            listing = access.READ_DIR if os.path.isdir(path) else 0
            rules.allow(path, rules=access.READ_FILE | listing | more)
    rules.allow(os.devnull, rules=access.READ_FILE | access.WRITE_FILE)
    for path in permissions.writable:
        rules.allow(path, rules=access.all_file() & ~access.EXECUTE)
    rules.allow(permissions.scratch, rules=access.all() & ~(access.EXECUTE | access.MAKE_SYM))
    return rules


def _call_rules(more: str) -> Any:
    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter

    rules = SyscallFilter(ERRNO(errno.EPERM))

    def allow(name: str, *conditions: Any) -> None:
        with contextlib.suppress(OSError):  # an older libseccomp does not know every name
            rules.add_rule(ALLOW, name, *conditions)

    for name in (_HARMLESS_CALLS + more).split():
        allow(name)
    for name in "kill", "tgkill":
        allow(name, Arg(0, EQ, _OWN_PID))
    # Threads, not processes. clone3 hides its flags, so make the C library fall back to clone.
    allow("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    with contextlib.suppress(OSError):
        rules.add_rule(ERRNO(errno.ENOSYS), "clone3")
    # asyncio wakes itself through a pair of joined sockets. A stream pair can reach nothing else.
    allow("socketpair", Arg(0, EQ, _AF_UNIX), Arg(1, MASKED_EQ, _SOCK_TYPE, _SOCK_STREAM))
    allow("sendto", Arg(4, EQ, 0))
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
