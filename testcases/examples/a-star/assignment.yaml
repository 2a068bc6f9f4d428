# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: A*
file: search.py
points: 10

reference: reference.py
right: right
wrong: wrong
library: library

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  find_route:
    kind: problem.py
    rules: {shortest: 4, no-route: 1, looks-little: 3, repeatable: 1}
