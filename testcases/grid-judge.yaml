format: 1
title: The grid program
file: [main.py, main.c, main.cpp, Main.java]
points: 10

reference: ../reference/solutions/grid_program.py
starter: starters/grid-judge/main.py
handout: handouts/grid-judge.md
right: ../reference/grid/right
wrong: ../reference/grid/wrong

problems:
  grid:
    kind: grid-program
    suite: suites/grid.yaml
    rules: {shortest: 7, unreachable: 3}
    credit: {off-by-one: 3.5}
