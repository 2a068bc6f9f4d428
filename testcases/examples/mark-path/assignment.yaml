# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Mark the path
file: mark.py
points: 10

handout: handout.md
starter: starter/mark.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  mark:
    kind: problem.py
    rules: {marks-path: 6, no-path: 2, repeatable: 1}
    cases:
      - name: round a wall
        example: true
        maze: |
          S#E
          ...
      - name: walled off
        example: true
        maze: "S#E"
      - name: side by side
        maze: "SE"
      - name: corners do not join
        maze: |
          S#
          #E
      - name: dead ends on every side
        maze: |
          #.##
          .S.E
          #.##
      - name: two ways round
        maze: |
          S..
          .#.
          ..E
      - name: a room
        maze: |
          S..
          ...
          ..E
      - name: a loop and no way out
        maze: |
          S..#E
          .#.##
          ...#.
      - name: away from the goal first
        hidden: true
        maze: |
          .....
          .###.
          .#S#.
          .#.#E
          ...##
      - name: rows and columns with two digits
        maze: |
          ###########S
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
          E...........
      - name: the longest path
        turned: false
        maze: |
          S....................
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
          ....................E
