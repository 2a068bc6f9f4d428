# The homework as it was set in MCS 275 at UIC (Emily Dumas, spring 2024).
format: 1
extends: mazes
title: Homework 5
points: 14

starter: starters/hwk5/hwk5.py
handout: handouts/hwk5.md

problems:
  submission:
    rules: {file-name: 1, loads: 1, header: 1, docstrings: 1}

  maze_path:
    rules:
      finds-path: 1.5
      no-path: 0.5
      extends-path: 0.5
      wall-raises: 1
      maze-unchanged: 0.5
      recursive: 0.5
      repeatable: 0.5

  # The course never asked for dist, so here it is a part of the student's own answer.
  maze_detour_dist:
    provided: [maze_path]
    rules: {detour: 5}
    credit: {off-by-one: 3}

  dist: null
  shortestWalk: null
