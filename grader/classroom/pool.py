"""Judging many submissions at once, in processes that never outlive this one."""

import contextlib
import multiprocessing
import multiprocessing.util
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from itertools import chain, islice
from typing import TypeVar

from grader.assignment.model import Assignment
from grader.classroom.sandboxes import launcher_for
from grader.errors import GraderBroke
from grader.sandbox.process import Launcher

Job = TypeVar("Job")
Done = TypeVar("Done")
Work = Callable[[Job, Assignment, Launcher], Done]
_READ_TOGETHER = 8  # jobs, which is quicker than reading one between each two students
_tools: list[tuple[Assignment, Launcher]] = []  # of this process, if it is one of the pool's


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def work_through(
    work: Work[Job, Done],
    jobs: Iterator[Job],
    assignment: Assignment,
    processes: int,
    sandbox: str,
    meanwhile: Callable[[], object] = lambda: None,
) -> Generator[tuple[Job, Done], None, None]:
    """In the order that they finish. Only a few jobs are read ahead, so memory stays flat.

    `meanwhile` may be done in this process, at a time when it would only be waiting.
    """
    first = list(islice(jobs, max(processes, 2)))
    jobs = chain(first, jobs)
    if (processes := min(processes, len(first))) <= 1:
        with launcher_for(assignment, sandbox) as launcher:
            if first[1:]:
                _expect_a_class(launcher)
            launcher.meanwhile.add(meanwhile)
            while some := list(islice(jobs, _READ_TOGETHER)):
                yield from ((job, work(job, assignment, launcher)) for job in some)
        return
    meanwhile = cache(meanwhile)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    running: dict[Future[Done], Job] = {}
    with ProcessPoolExecutor(processes, context, _set_up, (assignment, sandbox)) as pool:
        try:
            while True:
                for job in islice(jobs, 3 * processes - len(running)):
                    running[pool.submit(_do, work, job)] = job
                if not running:
                    return
                meanwhile()
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(done), done.result()
        except BrokenProcessPool as error:
            raise GraderBroke("one of the grader's own processes was ended from outside") from error
        finally:
            for child in multiprocessing.active_children() if running else ():
                child.kill()


def _expect_a_class(launcher: Launcher) -> None:
    launcher.is_for_a_class = True
    with contextlib.suppress(GraderBroke):  # it is tried again, and reported, for each student
        launcher.warm_up()


def _set_up(assignment: Assignment, sandbox: str) -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
    launcher = launcher_for(assignment, sandbox)
    multiprocessing.util.Finalize(launcher, launcher.close, exitpriority=0)
    _expect_a_class(launcher)
    _tools.append((assignment, launcher))


def _do(work: Work[Job, Done], job: Job) -> Done:
    return work(job, *_tools[0])
