"""A C program forks itself ahead of each case, and no case meets anything of another."""

import contextlib
import json
import sys
from pathlib import Path

import pytest
from support import WHOLE_PROGRAM, need, program_code

from grader.languages import new_launcher
from grader.sandbox.observation import Died, OverBudget, Returned
from grader.sandbox.protocol import Call, Cause
from grader.sandbox.session import Session

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the fork server")
SOURCE = r"""#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int calls;
void *chatter(void *unused) { for (int n = 0; n < 100000; n++) write(1, "x", 1); return unused; }
int main(void) {
    char what; int n, done = 0; pthread_t thread;
    scanf("%c %d", &what, &n);
    if (what == 't') pthread_create(&thread, NULL, chatter, NULL);
    if (what == 'k') raise(SIGKILL);
    if (what == 'l') for (;;) {}
    for (int k = 1; what == 'f' && k <= 50; k++) {
        int child = fork();
        if (!child) _exit(0);
        done += (child > 0) + !kill(getpid() + k, 0) + !kill(getppid(), 0);
    }
    printf("%d", n + done + calls++);
    return what == 'e' ? 3 : 0;
}
"""


@pytest.fixture(scope="module")
def session():
    need("cc")
    code = program_code({"main.c": SOURCE}, {"main.c": SOURCE.encode()})
    with new_launcher() as launcher, Session(launcher, code) as session:
        assert not session.load().errors
        yield session


def outcomes(session, *lines):
    calls = [Call(json.dumps({"input": f"{line}\n"}), 10**6, 5, 100) for line in lines]
    return [seen.outcome for seen in session.run(WHOLE_PROGRAM, calls, "imported")]


def test_each_ending_belongs_to_its_own_case(session):
    for _ in range(20):
        *sound, killed = outcomes(session, "a 1", "a 2", "e 3", "a 4", "k 5")
        assert sound == [Returned(text) for text in "1234"]
        assert killed == Died(Cause.SIGNAL, details=("9",))
        first, endless = outcomes(session, "a 6", "l 7")
        assert (first, type(endless)) == (Returned("6"), OverBudget)


def test_a_case_can_neither_fork_nor_signal_the_one_that_waits(session):
    assert outcomes(session, "f 0", "f 0", "a 1") == [Returned(text) for text in "001"]


def test_a_thread_that_is_left_printing_adds_nothing_to_the_next_case(session):
    assert outcomes(session, *["t 0", "a 1"] * 50)[1::2] == [Returned("1")] * 50


def running(folder):
    """The processes whose program lies in this folder."""
    found = []
    for link in Path("/proc").glob("[0-9]*/exe"):
        with contextlib.suppress(OSError):
            found += [link] * link.readlink().is_relative_to(folder)
    return found


def test_the_child_that_waits_ends_with_the_worker():
    need("cc")
    code = program_code({"main.c": SOURCE}, {"main.c": SOURCE.encode()})
    with new_launcher() as launcher, Session(launcher, code) as session:
        assert outcomes(session, "a 1", "a 2") == [Returned("1"), Returned("2")]
        assert running(folder := launcher.scratch)
    assert not running(folder)
