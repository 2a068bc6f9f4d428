# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Rough ground
file: terrain.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  cheapest:
    kind: problem.py
    rules: {cheapest: 5, unreachable: 2, efficient: 1, repeatable: 1}
