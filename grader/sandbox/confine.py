"""Confinement: prepared once in the warm worker, applied in each child before student code."""

import contextlib
import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from grader.sandbox import limits
from grader.sandbox.permissions import Permissions

Step = Callable[[], None]  # obtains one protection for this process, or raises Unavailable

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


class Unavailable(OSError):
    """This machine does not give a protection. The message says why."""


class Confinement:
    """Exactly these protections: `apply` obtains every one of them, or raises."""

    def __init__(self, permissions: Permissions, protections: Iterable[str] = ()) -> None:
        self._permissions = permissions
        self._prctl = _find_prctl()
        self._steps = {name: _STEPS[name](permissions) for name in protections}

    @classmethod
    def strongest(cls, permissions: Permissions) -> tuple["Confinement", dict[str, str]]:
        """With all that a trial process obtained, and the reason for each that it did not."""
        confinement = cls(permissions)
        if sys.platform != "linux":
            return confinement, dict.fromkeys(_STEPS, "this is not Linux")
        missing = {}
        for name, prepare in _STEPS.items():
            try:
                confinement._steps[name] = prepare(permissions)
            except Unavailable as error:
                missing[name] = str(error)
        for name, reason in _try_in_a_child(confinement._steps).items():
            missing[name] = reason
            del confinement._steps[name]
        return confinement, missing

    @property
    def protections(self) -> list[str]:
        return list(self._steps)

    def die_with_parent(self) -> None:
        if self._prctl:
            self._prctl(_PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)

    def adopt_orphans(self) -> None:
        if self._prctl:
            self._prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)

    def apply(self) -> None:
        """Confine this process for good."""
        if "memory" not in self._steps:  # as on macOS, which takes the limits on files
            for limit in _resource_limits(self._permissions):
                with contextlib.suppress(ValueError, OSError):
                    limit()
        self.die_with_parent()
        for name, step in self._steps.items():
            step()
            if name == "unprivileged-user":  # a change of user undoes it
                self.die_with_parent()


def _try_in_a_child(steps: Mapping[str, Step]) -> dict[str, str]:
    """Those that cannot be used, each with the reason. A kernel can refuse at the last moment."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(writing, json.dumps(_try_each(steps)).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        report = pipe.read()
    os.waitpid(child, 0)
    if not report:
        return dict.fromkeys(steps, "the process that tried it was killed")
    return dict(json.loads(report))


def _try_each(steps: Mapping[str, Step]) -> dict[str, str]:
    unused = {}
    for name, step in steps.items():
        # Without Landlock, file modes are all that can protect the answers, and root ignores them.
        # With it, root stays, since Python itself may live under /root.
        if name == "unprivileged-user" and "files" in steps and "files" not in unused:
            unused[name] = "Landlock makes it needless"
            continue
        try:
            step()
        except Unavailable as error:
            unused[name] = str(error)
    return unused


@contextlib.contextmanager
def _unavailable_on(errors: tuple[type[Exception], ...], reason: str) -> Iterator[None]:
    try:
        yield
    except errors as error:
        raise Unavailable(reason) from error


def _find_prctl() -> Any:
    if sys.platform != "linux":
        return None
    try:
        import ctypes
    except ImportError:
        return None
    return ctypes.CDLL(None).prctl


def _limit_resources(permissions: Permissions) -> Step:
    if not (wanted := _resource_limits(permissions)):
        raise Unavailable("Python cannot import `resource`")

    def step() -> None:
        with _unavailable_on((ValueError, OSError), "the kernel refuses setrlimit"):
            for limit in wanted:
                limit()

    return step


def _restrict_files(permissions: Permissions) -> Step:
    with _unavailable_on((ImportError,), "Python cannot import `landlock` or `ctypes`"):
        import landlock
    # In wording its error, the package takes a kernel's name, such as 6.1.85+, for numbers.
    refusals = landlock.LandlockError, ValueError
    reason = "Landlock is off or blocked. It needs Linux 5.13, and a container that allows it"
    with _unavailable_on(refusals, reason):
        rules = _file_rules(permissions)

    def step() -> None:
        with _unavailable_on(refusals, reason):
            rules.apply()
        os.close(rules._fd)  # with it, a child could add rules for the next child

    return step


def _drop_root(permissions: Permissions) -> Step:
    if os.geteuid() != 0 or not _is_open_to_all(os.__file__):
        raise Unavailable("it needs root, and a Python that every user can read")

    def step() -> None:
        with _unavailable_on((OSError,), "root cannot become the user nobody"):
            for folder, _, files in os.walk(permissions.scratch):
                for name in ".", *files:
                    os.lchown(os.path.join(folder, name), _NOBODY, _NOBODY)
            os.setgroups([])
            os.setgid(_NOBODY)
            os.setuid(_NOBODY)

    return step


def _filter_calls(permissions: Permissions) -> Step:
    reason = "libseccomp cannot be used. On Debian and Ubuntu: sudo apt install libseccomp2"
    with _unavailable_on((ImportError, RuntimeError, OSError), reason):
        return _CallFilter(_call_rules(permissions.more_calls)).load


# In the order that they are applied. The filter of system calls forbids the others, so it is last.
_STEPS: dict[str, Callable[[Permissions], Step]] = {
    "memory": _limit_resources,
    "files": _restrict_files,
    "unprivileged-user": _drop_root,
    "system-calls": _filter_calls,
}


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
        self._prctl = _find_prctl()

    def load(self) -> None:
        for at in self._pids:
            self._words[at] = os.getpid()
        self._prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)  # without it, the next call fails
        if self._prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._program, 0, 0) != 0:
            raise Unavailable("the kernel, or the container, refuses a seccomp filter")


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
    rules = landlock.Ruleset()
    landlock.plumbing.get_prctl()  # both are cached, so that no child has to look for them
    landlock.plumbing.get_restrict_self()
    for paths, more in (
        ([*permissions.readable, "/dev/urandom"], 0),
        (permissions.runnable, access.EXECUTE),
    ):
        folders = set(filter(os.path.isdir, paths))
        rules.allow(*folders, rules=access.READ_FILE | access.READ_DIR | more)
        rules.allow(*filter(os.path.exists, {*paths} - folders), rules=access.READ_FILE | more)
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
