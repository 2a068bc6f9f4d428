# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Directions
file: [moves.py, moves.js]
points: 10

handout: handout.md
starter: [starter/moves.py, starter/moves.js]
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  solve:
    kind: problem.py
    rules: {shortest: 5, no-route: 2, efficient: 1, repeatable: 1}
    cases:
      - name: round a wall
        example: true
        expected: "SEEN"
        maze: |
          S#E
          ...
      - name: walled off
        example: true
        expected: null
        maze: "S#E"
      - name: side by side
        maze: "SE"
      - name: corners do not join
        maze: |
          S#
          #E
      - name: two ways round
        maze: |
          .S.
          .#.
          .#E
          ...
      - name: to and fro
        maze: |
          S#...
          .#.#.
          ...#E
      - name: the end of a row is not beside the next
        maze: |
          .#S
          E##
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
      - name: open ground
        turned: false
        maze: |
          S...............
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ...............E
      - name: the longest route
        turned: false
        maze: |
          S.............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################.
          ..............................
          .#############################
          ..............................
          #############################E
