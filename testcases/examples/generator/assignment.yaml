# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Make a maze
file: maze.py
points: 10

reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  generate:
    kind: problem.py
    rules: {perfect: 6, same-seed: 2, other-seeds: 1}
