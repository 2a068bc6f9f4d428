"""What the practice page asks of the engine, which runs there under Pyodide."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import grader.explain.suspects  # noqa: F401  (so that the first wrong answer need not wait for it)
from grader.assignment.exercise import Exercise, most_steps
from grader.assignment.model import Assignment, read_frozen
from grader.cases import Case
from grader.content import content
from grader.judge.oracle import Oracle
from grader.languages import language_of
from grader.mazes.maze import InvalidMaze, Maze
from grader.one_student import check_in_stages
from grader.report import summary
from grader.report.pages import compile_templates, render
from grader.results import Remark, Results, as_json
from grader.sandbox.browser import TOO_DEEP, BrowserLauncher
from grader.sandbox.process import Launcher
from grader.serialise import from_data

_FOLDER = Path("/tmp/handed-in")
_PAGE = "practice/results.html"
# A browser's stack may be a little smaller than Node's, but holds many calls for each of this many.
_SQUARES_THAT_FIT_THE_STACK = 200


def warm_up() -> None:
    for exercise in _assignment().problems:
        _ = exercise.problem
    compile_templates(_PAGE)


def work(task_json: str, run: Callable[[str], str], tell: Callable[[str], None]) -> None:
    """Tells the marks, and then the same with any suspect lines.

    For deep recursion those are two tasks: `marks_only`, and then one with the `known_score`.
    """
    task = json.loads(task_json)
    try:
        stages = _stages(task, BrowserLauncher(run, task["earlier"]))
        marks = next(stages)
        if "known_score" in task:
            if marks.submissions[0].score != task["known_score"]:
                return  # a smaller stack has made faults that the code does not have
        elif language_of(task["file"]).tool and _needs_a_deeper_stack(marks):
            return tell(json.dumps(_for_the_page(_without_a_mark(marks), task)))
        else:
            tell(json.dumps(_for_the_page(marks, task)))
        if not task.get("marks_only"):
            for results in stages:
                tell(json.dumps(_for_the_page(results, task)))
    except InvalidMaze as error:
        tell(json.dumps({"refused": f"This is not a maze of this homework: {error}."}))


@cache
def _assignment() -> Assignment:
    return read_frozen(content("assignment.json"))


def _stages(task: dict[str, Any], launcher: Launcher) -> Iterator[Results]:
    shutil.rmtree(_FOLDER, ignore_errors=True)
    _FOLDER.mkdir()
    (file := _FOLDER / task["file"]).write_text(task["code"], encoding="utf-8", errors="replace")
    assignment = _assignment()
    if "maze" in task:
        assignment = _on_own_maze(task["problem"], from_data(Maze, task["maze"]), launcher)
    elif task["action"] == "run":
        assignment = replace(assignment, problems=tuple(map(_with_an_example, assignment.problems)))
    return check_in_stages(file, assignment, task["action"] != "submit", launcher)


def _needs_a_deeper_stack(results: Results) -> bool:
    """Code that fills the browser's stack on large mazes alone may be right in a terminal."""
    shown = (rule.counterexample for _, rule in results.submissions[0].failures())
    filled = (it.maze for it in shown if it and it.fills_the_stack)
    return min((sum(map(len, maze)) for maze in filled), default=0) > _SQUARES_THAT_FIT_THE_STACK


def _without_a_mark(results: Results) -> Results:
    note = Remark(f"There is no mark here, because {TOO_DEEP}")
    result = replace(results.submissions[0], status="error", score=None, problems=(), notes=(note,))
    return replace(results, submissions=(result,))


def _with_an_example(exercise: Exercise) -> Exercise:
    if not exercise.cases or exercise.first_to_show.example:
        return exercise
    return replace(exercise, cases=(replace(exercise.first_to_show, example=True),))


def _on_own_maze(name: str, maze: Maze, launcher: Launcher) -> Assignment:
    """With this maze as its only example. Without a solver, that has no rule and no answer."""
    assignment = _assignment()
    exercise = next(it for it in assignment.problems if it.name == name)
    case = Case(exercise.problem.mazes.fit(maze), steps=most_steps(maze) // 10)
    known = (it for it in (*exercise.cases, *exercise.tiny_cases) if it.maze == case.maze)
    with Oracle(assignment, exercise, launcher) as oracle:
        case = oracle.case(case.maze) if oracle.can_answer else next(known, case)
    own = (replace(case, name="Your maze", example=True),)
    problems = (replace(it, cases=own if it is exercise else ()) for it in assignment.problems)
    return replace(assignment, problems=tuple(problems))


def _for_the_page(results: Results, task: dict[str, Any]) -> dict[str, Any]:
    (result,) = results.submissions
    first = summary.first_to_fix(result)
    marked = [(it.line, it.nudge) for problem in result.problems for it in problem.suspects]
    remarks = (*result.notes, *(said for _, rule in result.failures() for said in rule.remarks))
    marked += [(said.lines[-1].number, said.text) for said in remarks if said.lines]
    shown = first[1].counterexample if first and not marked else None
    # Where code that overran was stopped is mere chance.
    if shown and shown.lines and not summary.was_stopped(shown):
        marked.append((shown.lines[-1].number, summary.event(shown.got_text)))
    page = render(_PAGE, result=result, results=replace(results, practice=None), task=task)
    return {
        "page": page,
        "results": json.loads("".join(as_json(replace(results, practice=None)))),
        "marked": list(dict(reversed(marked)).items()),
        "passed": result.all_passed,
    }
