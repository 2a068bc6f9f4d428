"""What goes wrong with the machine costs a student nothing."""

import os
import select
import shutil
import signal
from pathlib import Path

from support import RIGHT, Grader, assignment, before_each

from grader.intake.submission import Submission
from grader.one_student import grade_submission
from grader.sandbox.channel import Channel


def test_a_worker_that_someone_else_kills_is_replaced(judge, monkeypatch):
    expect, killed = Channel.expect, []

    def kill_once(channel, replies):
        if replies > 300 and not killed:
            killed.append(os.kill(channel._process.pid, signal.SIGKILL))
        expect(channel, replies)

    monkeypatch.setattr(Channel, "expect", kill_once)
    assert judge(RIGHT, only=["shortestWalk"]).score == 8 and killed


def test_so_is_one_that_is_killed_while_it_waits_for_its_job():
    with Grader() as judge:
        for _ in range(2):  # after which nothing more is prepared, and so the fork is kept
            judge(RIGHT, only=["shortestWalk"])
        judge.launcher._wait_for_the_end()
        warm = judge.launcher._warm[0].pid
        (spare,) = Path(f"/proc/{warm}/task/{warm}/children").read_text().split()
        handle = os.pidfd_open(int(spare))
        signal.pidfd_send_signal(handle, signal.SIGKILL)
        select.select([handle], [], [], 30)
        os.close(handle)
        assert judge(RIGHT, only=["shortestWalk"]).score == 8


def test_a_failure_on_a_full_disk_gives_no_mark(judge, monkeypatch):
    usage = shutil.disk_usage("/")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    source = before_each("shortestWalk", "raise OSError(28, 'No space left on device')")
    work = Submission("a", file="hwk5.py", main="hwk5.py", sources={"hwk5.py": source})
    result = grade_submission(work, assignment(), judge.launcher)
    assert (result.status, result.score) == ("error", None) and "is full" in result.flags[0]
