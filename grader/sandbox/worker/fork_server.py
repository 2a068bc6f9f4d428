"""A program that forks itself for each case, which is much quicker than starting it anew.

It holds student code, so it is not trusted. The kernel asks us about each fork and each signal, and
we allow one fork for each case. The program's half is in languages/c/runtime.c.

With a sanitizer, a fork and an exit each take as long as a small case. So the next child is forked
while one runs, and waits in its first system call. Nor do we wait for a child to be cleared away,
once the kernel says that its only thread is exiting with 0.
"""

import contextlib
import errno
import fcntl
import os
import select
import signal
import socket
import struct
import subprocess
import time
from collections.abc import Callable
from typing import NamedTuple

MORE_CALLS = "clone kill tgkill wait4"  # which its confinement must leave for us to decide
_RECEIVE, _RESPOND, _CARRY_ON = 0xC0502100, 0xC0182101, 1  # from linux/seccomp.h
_REQUEST, _RESPONSE = struct.Struct("=QIIiIQ6Q"), struct.Struct("=QqiI")
_CLONE_THREAD = 0x10000
_SECONDS_TO_FORK = 20

Spawn = Callable[[Callable[[], None], int], "subprocess.Popen[bytes]"]


class _Waiting(NamedTuple):
    """A child that has yet to be given a case."""

    pid: int
    handle: int
    question: int  # the id of the system call in which it waits


class ForkServer:
    """To the supervisor it is a child that ends with each case. Raises OSError if it cannot be."""

    def __init__(self, spawn: Spawn) -> None:
        """`spawn` is given what to do before confining it, and a descriptor to pass it."""
        import pyseccomp

        rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        for name in "clone", "kill", "tgkill":
            rules.add_rule(pyseccomp.NOTIFY, name)
        rules.add_rule(pyseccomp.NOTIFY, "exit_group", pyseccomp.Arg(0, pyseccomp.EQ, 0))
        self._clone, self._exit = (
            pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, it) for it in ("clone", "exit_group")
        )
        self._statuses, statuses = os.pipe()
        ours, theirs = socket.socketpair()

        def hand_over_the_listener() -> None:
            rules.load()
            listener = pyseccomp._libseccomp.seccomp_notify_fd(rules._filter)
            socket.send_fds(theirs, [b"+"], [listener])
            os.close(listener)

        with ours, theirs:
            try:
                self._process = spawn(hand_over_the_listener, statuses)
            except subprocess.SubprocessError as error:
                raise OSError(f"the kernel cannot ask about system calls: {error}") from error
            finally:
                os.close(statuses)
            self._listener = socket.recv_fds(ours, 1, 1)[1][0]
        self.pid, self._handle = 0, -1  # of the child that has the case
        self._status: int | None = None
        self._next: _Waiting | None = None
        self._wish_to_fork: int | None = None  # the id of that system call, until it is granted
        self._may_fork, self._is_child_due, self._has_threads = True, False, False
        self._known_statuses = 0  # that the program has still to send
        self.is_alive = True

    def begin(self) -> None:
        self.pid, self._status = 0, None
        deadline = time.monotonic() + _SECONDS_TO_FORK
        while not self._next and self._status is None:
            if time.monotonic() > deadline:
                self.close()
            else:
                self._serve(1)
        if self._next:
            (self.pid, self._handle, question), self._next = self._next, None
            self._respond(question, True)
            self._may_fork = True
            self._grant_a_fork()

    def ends_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while self._status is None and (left := deadline - time.monotonic()) > 0:
            self._serve(left)
        return self._status is not None

    def poll(self) -> int | None:
        return self._status

    def wait(self) -> int:
        return self._status or 0

    def kill(self) -> None:
        self.close()

    terminate = kill

    def close(self) -> None:
        if self.is_alive:
            self.is_alive = False
            self._process.kill()
            self._end_the_case(self._process.wait())
            if self._next:
                _kill(self._next.handle)
                self._next = None
            for end in self._listener, self._statuses:
                os.close(end)

    def _serve(self, seconds: float) -> None:
        ready = select.select([self._statuses, self._listener], [], [], seconds)[0]
        if self._statuses in ready:
            if len(status := os.read(self._statuses, 4)) < 4:
                self.close()
            elif self._known_statuses:
                self._known_statuses -= 1
            else:
                with contextlib.suppress(ValueError):
                    self._end_the_case(os.waitstatus_to_exitcode(struct.unpack("i", status)[0]))
        elif ready:
            with contextlib.suppress(OSError):  # the one who asked has died
                self._answer()

    def _answer(self) -> None:
        request = fcntl.ioctl(self._listener, _RECEIVE, bytes(_REQUEST.size))
        question, sender, _, call, _, _, first, *_ = _REQUEST.unpack(request)
        if call == self._clone:
            self._on_clone(question, sender, first)
        elif call == self._exit:
            self._respond(question, True)
            if sender == self.pid and not self._has_threads:
                self._known_statuses += 1
                self._end_the_case(0)
        elif self._is_child_due and first == sender not in (self.pid, self._process.pid):
            self._on_hello(question, sender)
        else:  # a signal
            self._respond(question, first == self.pid != 0)

    def _on_clone(self, question: int, sender: int, flags: int) -> None:
        if sender == self._process.pid and flags == signal.SIGCHLD:
            self._wish_to_fork = question
            self._grant_a_fork()
        else:
            self._has_threads |= bool(flags & _CLONE_THREAD)
            self._respond(question, bool(flags & _CLONE_THREAD))

    def _on_hello(self, question: int, sender: int) -> None:
        try:
            self._next = _Waiting(sender, os.pidfd_open(sender), question)
            self._is_child_due = False
        except OSError:  # it is only a thread
            self._respond(question, False)

    def _grant_a_fork(self) -> None:
        if self._may_fork and self._wish_to_fork is not None:
            self._respond(self._wish_to_fork, True)
            self._wish_to_fork, self._may_fork, self._is_child_due = None, False, True

    def _respond(self, question: int, is_allowed: bool) -> None:
        verdict = (0, _CARRY_ON) if is_allowed else (-errno.EPERM, 0)
        with contextlib.suppress(OSError):  # the one who asked has died
            fcntl.ioctl(self._listener, _RESPOND, _RESPONSE.pack(question, 0, *verdict))

    def _end_the_case(self, status: int) -> None:
        """Whatever the program says, its child does not outlive the case."""
        self._status = status
        if self._handle >= 0:
            _kill(self._handle)
            self._handle = -1
        elif self.is_alive:  # it has a child that we never met
            self.close()


def _kill(handle: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        signal.pidfd_send_signal(handle, signal.SIGKILL)
    os.close(handle)
