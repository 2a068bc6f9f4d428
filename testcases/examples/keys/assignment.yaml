# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Keys and doors
file: keys.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  escape:
    kind: problem.py
    rules: {shortest: 5, unreachable: 2, efficient: 1, repeatable: 1}
