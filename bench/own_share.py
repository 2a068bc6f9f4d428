"""Print the seconds that a submission's functions take on the cases, with no grader round them."""

import contextlib
import importlib
import io
import json
import sys
import time

from grader.content import content
from grader.mazes.harness import Harness
from grader.prepare import prepare


def own_seconds(folder: str) -> float:
    sys.path[:0] = folder, str(content("reference", "library"))
    harness, seconds = Harness(list, True), 0.0
    harness.prepare()
    student = vars(importlib.import_module("hwk5"))
    for problem in prepare("mazes", 0).assignment.problems:
        student.update({name: harness.provided(name) for name in problem.provided})
        function = next(student[name] for name in problem.names if name in student)
        for case in problem.cases:
            spec = json.loads(json.dumps(problem.kind.arguments(case.puzzle)))
            arguments = harness.arguments(spec, trace=False)
            began = time.perf_counter()
            with contextlib.suppress(ValueError):
                function(*arguments)
            seconds += time.perf_counter() - began
    return seconds


if __name__ == "__main__":
    with contextlib.redirect_stdout(io.StringIO()):
        measured = own_seconds(sys.argv[1])
    print(measured)
