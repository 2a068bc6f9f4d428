format: 1
title: The hammer
file: hammer.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  hammer:
    kind: problem.py
    rules: {fewest: 5, no-route: 2, efficient: 1, maze-unchanged: 1}
    cases:
      - {name: through one wall, maze: "S#E", values: {k: 1}, expected: 2, example: true}
      - {name: one wall too many, maze: "S##E", values: {k: 1}, expected: -1, example: true}
      - name: "an edit of a_star"
        maze: |
          E..
          ##.
          .#.
          .S.
        values: {"k": 1}
        expected: 4
      - name: "an edit of a_star"
        maze: |
          S#....
          ...#.#
          ....#E
        values: {"k": 1}
        expected: 7
      - name: a later arrival with a blow left
        maze: |
          ..#E
          .##.
          .S##
        values: {"k": 1}
        expected: 6
