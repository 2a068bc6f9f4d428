format: 1
title: Corn maze
file: [corn_maze.py, corn_maze.js]
points: 10

reference: ../reference/solutions/corn_maze.py
starter: [starters/corn-maze/corn_maze.py, starters/corn-maze/corn_maze.js]
handout: handouts/corn-maze.md

# `mazes` tries every Python solution on this same suite, so a few are enough here.
right:
  - ../reference/solutions/corn_maze.js
  - ../reference/javascript/right
  - ../reference/right/a_star.py
  - ../reference/right/pruned_depth_first.py
wrong:
  - ../reference/javascript/wrong
  - ../reference/wrong/walk_global_seen.py
  - ../reference/wrong/walk_never_marks.py
  - ../reference/wrong/walk_rows_columns_mixed.py
  - ../reference/wrong/walk_stack_for_queue.py

problems:
  shortestWalk:
    kind: walk
    aliases: [shortest_walk]
    suite: suites/walk.yaml
    rules: {shortest: 5, unreachable: 2, efficient: 2, repeatable: 1}
    credit: {off-by-one: 2.5}

practice:
  walkthrough: handouts/corn-maze-walkthrough.md
  hints:
    - >-
      Copy the first example onto paper. Write 0 on `S`, then 1 on each square that you can step
      to from there, then 2 on each new square next to a 1. Go on until `E` has a number.
    - >-
      Look at your numbers. They spread out from `S` in rings, and you never had to rub one out:
      the first number that a square gets is its smallest.
    - >-
      Your code must finish one ring before it begins the next. So the squares that are waiting
      should come out in the order that they went in. Which container does that?
    - >-
      This is breadth-first search. Put `S` in a queue, with the number 0. Take the square at the
      front. If it is `E`, its number is the answer. If not, give each free neighbour that has no
      number yet the next number, and add it at the back. Number a square as it joins the queue,
      not as it leaves. If the queue runs empty, there is no route.
