# Cases for maze_detour_dist, on perfect mazes. Each is also used in all its rotations and
# reflections.
format: 1
cases:
  - name: the lecture's maze
    example: true
    maze: |
      #######
      #p#x..#
      #.###.#
      #.....#
      ###.###
      #....q#
      #######
    start: [1, 1]
    goal: [5, 5]
    expected: 12
  - {name: x is on the way, maze: "pxq", expected: 0}
  - {name: x is behind p, maze: "xpq", expected: 2}
  - {name: x is past q, maze: "pq.x", expected: 4}
  - {name: the same but for q, maze: "p.qx", expected: 2}
  - {name: the same but for x, maze: "pqx.", expected: 2}
  - {name: x is p, maze: "p.q", x: [0, 0], expected: 0}
  - {name: x is q, maze: "p.q", x: [2, 0], expected: 0}
  - {name: there and back, maze: "p.x", q: [0, 0], expected: 4}
  - {name: all one square, maze: "p.", q: [0, 0], x: [0, 0], expected: 0}
  - name: x is close to the route, but not to the turning
    maze: |
      p.q
      .##
      ..x
    expected: 8
  - name: the same points with the walls moved
    maze: |
      p.q
      #.#
      ..x
    expected: 6
  - name: squares that share a number, as 10 * y + x
    maze: |
      p.........#
      .#####.###x
      q....#.....
    expected: 26
  - name: the longest detour that fits
    turned: false
    maze: |
      p....................
      ####################.
      ..........q..........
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
      ....................x

random:
  - {generator: prim, size: [5, 11], count: 25}
  - {generator: backtracker, size: [5, 11], count: 10}
  - {generator: prim, size: [13, 21], count: 4}
