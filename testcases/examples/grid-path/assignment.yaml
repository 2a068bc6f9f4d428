# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Shortest path
file: paths.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  shortest_path:
    kind: problem.py
    rules: {shortest: 5, no-path: 1, maze-unchanged: 1, efficient: 1, repeatable: 1}
