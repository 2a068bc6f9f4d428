# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Make a maze
file: maze.py
points: 10

handout: handout.md
starter: starter/maze.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  generate:
    kind: problem.py
    rules: {perfect: 6, same-seed: 2, other-seeds: 1}
    cases:
      - name: a small maze
        size: [7, 5]
        values: {seed: 1}
        example: true
      - name: the smallest
        size: [5, 5]
        values: {seed: 0}
      - name: a seed of 0
        size: [13, 13]
        values: {seed: 0}
      - name: a seed of 0 on a small maze
        size: [7, 5]
        values: {seed: 0}
      - name: a seed of 1
        size: [13, 13]
        values: {seed: 1}
      - name: long and narrow
        size: [31, 5]
        values: {seed: 2}
      - name: a large seed
        size: [15, 19]
        values: {seed: 20240229}
        hidden: true
      - name: the largest
        size: [31, 31]
        values: {seed: 3}
      - name: the largest again
        size: [31, 31]
        values: {seed: 4}
      - name: nearly the largest
        size: [31, 29]
        values: {seed: 5}
    # More than usual, since a faulty generator may make a loop only now and then.
    random: {size: [5, 31], count: 200}
