format: 1
title: counting
file: paths.py
reference: reference.py
right: right
wrong: wrong
problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  count_paths:
    kind: problem.py
    rules: {correct: 6, efficient: 2, repeatable: 1}
    cases:
      - {name: pillar, maze: "...\n.#.\n...", expected: 2, example: true}
      - {name: open, maze: "..#\n...\n...", expected: 5}
