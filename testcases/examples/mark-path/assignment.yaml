# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Mark the path
file: mark.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  mark:
    kind: problem.py
    rules: {marks-path: 6, no-path: 2, repeatable: 1}
