format: 1
title: Dead ends
file: dead_ends.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  dead_ends:
    kind: problem.py
    rules: {finds-all: 7, none: 2}
    cases:
      - {name: a corridor, maze: "...", expected: [[0, 0], [0, 2]], example: true}
      - {name: a lone square, maze: "#.#", expected: [], example: true}
