# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: The farthest square
file: farthest.py
points: 10

reference: reference.py
starter: starter/farthest.py
handout: handout.md
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 1, loads: 1}

  farthest:
    kind: maze       # called as farthest(M, p), and compared with the reference
    arguments: [p]
    rules: {correct: 6, maze-unchanged: 1, repeatable: 1}
    cases:           # each is also used in all its rotations and reflections
      - name: a corridor
        example: true
        maze: "p..."
        expected: 3
      - name: round a pillar
        maze: |
          p..
          .#.
          ...
        expected: 4
      - {name: shut in, maze: "p#.", expected: 0, hidden: true}
    random:
      - {generator: prim, size: [5, 11], count: 30}
      - {generator: prim, size: [5, 9], count: 30, loops: 2, blocks: 2}
