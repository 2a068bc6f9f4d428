format: 1
title: Mazes
file: hwk5.py
points: 20

reference: ../reference/solutions/hwk5.py
starter: starters/mazes/hwk5.py
handout: handouts/mazes.md
right: ../reference/right
wrong: ../reference/wrong

problems:
  submission:
    rules: {file-name: 1, loads: 1}

  maze_path:
    kind: route
    suite: suites/route.yaml
    rules:
      finds-path: 2
      no-path: 1
      extends-path: 1
      wall-raises: 1
      maze-unchanged: 1
      recursive: 0.5
      repeatable: 0.5

  dist:
    kind: distance
    suite: suites/distance.yaml
    provided: [maze_path]
    rules: {distance: 2}
    credit: {off-by-one: 1}

  maze_detour_dist:
    kind: detour
    suite: suites/detour.yaml
    provided: [maze_path, dist]
    rules: {detour: 3}
    credit: {off-by-one: 1.5}

  shortestWalk:
    kind: walk
    aliases: [shortest_walk]
    suite: suites/walk.yaml
    rules: {shortest: 3, unreachable: 1, efficient: 1, repeatable: 1}
    credit: {off-by-one: 1.5}
