"""Gradescope's results.json. All of it is plain text, since what its HTML allows is not known."""

import json

from grader.report.summary import advice, closing, later
from grader.report.terminal import details, remark
from grader.report.text import literal
from grader.results import Results, shown


def gradescope_json(results: Results) -> str:
    (result,) = results.submissions
    output = [
        f"{results.title} (version {results.version})",
        *(line for note in result.notes for line in remark(note)),
        later(result),
        advice(result),
        closing(result, results),
    ]
    tests = [
        {
            "name": f"{problem.name} / {rule.name}: {rule.title}",
            "score": rule.score,
            "max_score": rule.max_score,
            "status": "passed" if rule.passed else "failed",
            "output": "\n".join(details(rule, problem.suspects_for(rule)))
            or ("" if rule.passed else "Not tested."),
        }
        for problem in result.problems
        for rule in problem.rules
    ]
    return json.dumps(
        {
            "score": float(shown(result.score or 0)),  # it has no way to say "no mark yet"
            "output": literal("\n".join(filter(None, output))),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "extra_data": {"status": result.status, "protections": result.protections},
            "tests": tests,
        }
    )
