format: 1
title: Squares within reach
file: reach.py
reference: reference.py
problems:
  submission:
    rules: {file-name: 1, loads: 1}
  reach:
    kind: field
    rules: {correct: 6, efficient: 1, repeatable: 1}
    credit: {off-by-one: 3}
    cases:
      - {maze: "S.E", expected: 3, example: true}
      - {maze: "S#E", expected: 1, hidden: true}
      - {maze: ["S.....", "......", "......", "......", "......", ".....E"], turned: false}
    random:
      - {generator: scatter, size: [2, 5], count: 10}
      - {generator: prim, size: [5, 9], count: 5}
