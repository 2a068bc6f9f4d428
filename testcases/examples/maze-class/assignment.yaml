# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: A maze in a file
file: maze.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  Maze:
    kind: problem.py
    rules: {finds-path: 6, no-path: 2, repeatable: 1}
