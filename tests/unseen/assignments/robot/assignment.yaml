format: 1
title: Steer the robot
file: robot.py
reference: reference.py
right: right
wrong: wrong

problems:
  submission:
    rules: {file-name: 0.5, loads: 0.5}
  robot:
    kind: problem.py
    rules: {arrives: 7, stuck: 2}
    cases:
      - name: round a wall
        example: true
        maze: |
          S#E
          ...
      - {name: walled off, maze: "S#E", expected: stuck, example: true}
