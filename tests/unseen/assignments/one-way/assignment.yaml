format: 1
title: One-way streets
file: one_way.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  fewest_steps:
    kind: problem.py
    rules: {fewest: 6, no-route: 2, efficient: 1}
    cases:
      - {name: with the arrow, maze: "S>E", expected: 2, example: true}
      - {name: against the arrow, maze: "S<E", expected: null, example: true}
      - name: round the arrow
        expected: 4
        maze: |
          S<E
          ...
