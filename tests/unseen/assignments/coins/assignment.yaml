format: 1
title: Coin hunter
file: coins.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  Hunter:
    kind: problem.py
    rules: {counts: 5, walled-off: 3, repeatable: 1}
    cases:
      - {name: two in a row, maze: "S$$", expected: 2, example: true}
      - {name: one behind a wall, maze: "$S#$", expected: 1, example: true}
