format: 1
title: ice
file: ice.py
reference: reference.py
right: right
wrong: wrong
problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  ice:
    kind: problem.py
    rules: {correct: 8, efficient: 1}
    cases:
      - {name: corner, maze: "S..\n#..\n..G", expected: RD, example: true}
