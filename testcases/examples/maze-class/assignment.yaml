# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: A maze in a file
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

  Maze:
    kind: problem.py
    rules: {finds-path: 6, no-path: 2, repeatable: 1}
    cases:
      - name: round a wall
        example: true
        maze: |
          A#B
          ...
      - name: walled off
        example: true
        raises: "ValueError"
        maze: "A#B"
      - name: side by side
        maze: "AB"
      - name: corners do not join
        maze: |
          A#
          #B
      - name: a row begins with spaces
        maze: |
          ..A
          B##
      - name: an empty row between
        maze: |
          A#
          ..
          #B
      - name: no way round the edge
        maze: |
          .A
          ##
          .B
      - name: dead ends on every side
        maze: |
          #.##
          .A.B
          #.##
      - name: a loop and no way out
        maze: |
          A..#B
          .#.##
          ...#.
      - name: away from the goal first
        hidden: true
        maze: |
          .....
          .###.
          .#A#.
          .#.#B
          ...##
      - name: rows and columns with two digits
        maze: |
          ###########A
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          ###########.
          B...........
      - name: the longest path
        turned: false
        maze: |
          A....................
          ####################.
          .....................
          .####################
          .....................
          ####################.
          .....................
          .####################
          .....................
          ####################.
          .....................
          .####################
          .....................
          ####################.
          .....................
          .####################
          .....................
          ####################.
          .....................
          .####################
          ....................B
