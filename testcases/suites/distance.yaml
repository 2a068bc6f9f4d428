# Cases for dist, on perfect mazes. Each is also used in all its rotations and reflections.
format: 1
cases:
  - name: the lecture's maze
    example: true
    maze: |
      #######
      #p#...#
      #.###.#
      #.....#
      ###.###
      #....q#
      #######
    start: [1, 1]
    goal: [5, 5]
    expected: 8
  - {name: already there, maze: ".p.", q: [1, 0], expected: 0}
  - {name: one step, maze: "pq", expected: 1}
  - {name: two steps, maze: "p.q", expected: 2}
  - {name: the same but for p, maze: ".pq", expected: 1}
  - {name: the same but for q, maze: "pq.", expected: 1}
  - name: close by, with a wall between
    maze: |
      p#q
      ...
    expected: 4
  - name: the same ends with the wall moved
    maze: |
      p.q
      .#.
    expected: 2
  - name: the longest route that fits
    turned: false
    maze: |
      p....................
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
      ....................q
    expected: 240

random:
  - {generator: prim, size: [5, 11], count: 20}
  - {generator: backtracker, size: [5, 11], count: 10}
  - {generator: prim, size: [13, 21], count: 4}
