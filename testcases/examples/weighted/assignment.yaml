# yaml-language-server: $schema=assignment.schema.json
# After any change, run: grader verify assignment.yaml
format: 1
title: Rough ground
file: terrain.py
points: 10

handout: handout.md
starter: starter/terrain.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}

  cheapest:
    kind: problem.py
    rules: {cheapest: 5, unreachable: 2, efficient: 1, repeatable: 1}
    cases:
      - name: the long way is cheaper
        example: true
        expected: 5
        maze: |
          S9E
          121
      - name: walled off
        example: true
        expected: -1
        maze: "S#E"
      - name: side by side
        expected: 1
        maze: "SE"
      - name: every digit
        expected: 46
        maze: "S123456789E"
      - name: corners do not join
        maze: |
          S#
          #E
      - name: the short way is cheaper
        expected: 3
        maze: |
          S2E
          111
      - name: going round saves one
        expected: 4
        maze: |
          S4E
          111
      - name: going far round saves one
        expected: 8
        maze: |
          S8E
          1#1
          1#1
          111
      - name: away from the goal first
        hidden: true
        maze: |
          11111
          19991
          19S91
          1919E
          11199
      - name: a long way round saves one
        expected: 17
        maze: |
          S111111111116E
          1############1
          11111111111111
      - name: a cost of three digits
        expected: 100
        maze: |
          S99999
          #####9
          E99999
      - name: rows and columns with two digits
        maze: |
          ###########S
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          ###########1
          E11111111111
      - name: level ground
        turned: false
        maze: |
          S111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          1111111111111111
          111111111111111E
      - name: the dearest route
        turned: false
        maze: |
          S99999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################9
          999999999999999999999999999999
          9#############################
          999999999999999999999999999999
          #############################E
