# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Keys and doors
file: keys.py
points: 10

handout: handout.md
starter: starter/keys.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  escape:
    kind: problem.py
    rules: {shortest: 5, unreachable: 2, efficient: 1, repeatable: 1}
    cases:
      - name: back for the key
        example: true
        expected: 6
        maze: "a.SAE"
      - name: the wrong key
        example: true
        expected: -1
        maze: "bSAE"
      - name: side by side
        expected: 1
        maze: "SE"
      - name: the other wrong key
        expected: -1
        maze: "aSBE"
      - name: the key is behind its door
        expected: -1
        maze: "SAaE"
      - name: one key for two doors
        expected: 4
        maze: "SaAAE"
      - name: the same key twice
        expected: 4
        maze: "SaaAE"
      - name: both keys are kept
        expected: 5
        maze: "SabABE"
      - name: a key that is not needed
        expected: 1
        maze: "a.SE"
      - name: going round is quicker than the key
        expected: 4
        maze: |
          a..SAE
          ###...
      - name: the nearer key is no use
        expected: 6
        maze: |
          aS.b
          #B##
          #E##
      - name: a key beside the way
        expected: 4
        maze: |
          a#
          SA
          #E
      - name: two routes need the same key
        maze: |
          S...
          a...
          .bA.
          .#.B
          ..#E
      - name: one key leads to the other
        hidden: true
        maze: "bA....S..aBE"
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
      - name: the whole length three times
        turned: false
        maze: |
          bAS..................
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
          ..................aBE
