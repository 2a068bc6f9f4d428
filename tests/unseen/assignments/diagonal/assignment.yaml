format: 1
title: diagonal
file: plan.py
reference: reference.py
right: right
wrong: wrong
problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  plan:
    kind: problem.py
    rules: {correct: 7, efficient: 1, maze-unchanged: 1}
    cases:
      - {name: corner, maze: "S#\n.E", example: true}
