format: 1
title: portals
file: portals.py
reference: reference.py
right: right
wrong: wrong
problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  fewest_steps:
    kind: problem.py
    rules: {correct: 7, efficient: 1, repeatable: 1}
    cases:
      - {name: through, maze: "Sa#aE", expected: 2, example: true}
