# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Directions
file: [moves.py, moves.js]
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  solve:
    kind: problem.py
    rules: {shortest: 5, no-route: 2, efficient: 1, repeatable: 1}
