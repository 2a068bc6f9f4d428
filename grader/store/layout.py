"""The names in a results folder."""

PRIVATE = ".graded"  # the record, the hand-ins, the cached results and the manifest
SET_ASIDE = "set-aside"
MARKS, OVERRIDES = "marks", "overrides.yaml"  # which people write

RESULTS, CASES, GRADES, INDEX = "results.json", "cases.json", "grades.csv", "index.html"
GRADEBOOK, FEEDBACK = "gradebook.csv", "feedback.zip"
STUDENTS, CODE = "students", "code"
DERIVED = (
    *(RESULTS, CASES, GRADES, INDEX, GRADEBOOK, FEEDBACK, STUDENTS, CODE),
    *("marking.html", "marking"),
)
