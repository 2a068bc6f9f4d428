# Cases for maze_detour_dist, on perfect mazes.
# Each is also used in all its rotations and reflections, unless those were found to add nothing.
format: 1
cases:
  - name: the lecture's maze
    turned: false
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
  - {name: x is behind p, maze: "xpq", expected: 2, turned: false}
  - {name: x is past q, maze: "pq.x", expected: 4, turned: false}
  - {name: the same but for q, maze: "p.qx", expected: 2, turned: false}
  - {name: the same but for x, maze: "pqx.", expected: 2, turned: false}
  - {name: x is p, maze: "p.q", x: [0, 0], expected: 0, turned: false}
  - {name: x is q, maze: "p.q", x: [2, 0], expected: 0, turned: false}
  - {name: there and back, maze: "p.x", q: [0, 0], expected: 4, turned: false}
  - {name: all one square, maze: "p.", q: [0, 0], x: [0, 0], expected: 0, turned: false}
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

  # Every way that the points can lie near each other, so that no catch hangs on the seed.
  - {maze: ["#.#", "p..", "#.#"], q: [0, 1], x: [0, 1], turned: false}
  - {maze: ["#x#", "p..", "#.#"], q: [0, 1], turned: false}
  - {maze: ["#.#", "px.", "#.#"], q: [0, 1], turned: false}
  - {maze: ["#.#", "p.x", "#.#"], q: [0, 1], turned: false}
  - {maze: ["#q#", "p..", "#.#"], x: [0, 1], turned: false}
  - {maze: ["#q#", "p..", "#.#"], x: [1, 0], turned: false}
  - {maze: ["#q#", "px.", "#.#"], turned: false}
  - {maze: ["#q#", "p..", "#x#"], turned: false}
  - {maze: ["#q#", "p.x", "#.#"], turned: false}
  - {maze: ["#.#", "pq.", "#.#"], x: [0, 1], turned: false}
  - {maze: ["#x#", "pq.", "#.#"], turned: false}
  - {maze: ["#.#", "pq.", "#.#"], x: [1, 1], turned: false}
  - {maze: ["#.#", "pqx", "#.#"], turned: false}
  - {maze: ["#.#", "p.q", "#.#"], x: [0, 1], turned: false}
  - {maze: ["#x#", "p.q", "#.#"], turned: false}
  - {maze: ["#.#", "pxq", "#.#"], turned: false}
  - {maze: ["#.#", "p.q", "#.#"], x: [2, 1], turned: false}
  - {maze: ["#.#", "qp.", "#.#"], x: [0, 1], turned: false}
  - {maze: ["#x#", "qp.", "#.#"], turned: false}
  - {maze: ["#.#", "qp.", "#.#"], x: [1, 1], turned: false}
  - {maze: ["#.#", "qpx", "#.#"], turned: false}
  - {maze: ["#.#", "xp.", "#.#"], q: [1, 1], turned: false}
  - {maze: ["#.#", ".p.", "#.#"], q: [1, 1], x: [1, 1], turned: false}
  - {maze: "pqx.", turned: false}
  - {maze: "pq.x", turned: false}
  - {maze: "pxq.", turned: false}
  - {maze: "p.qx", turned: false}
  - {maze: "px.q", turned: false}
  - {maze: "p.xq", turned: false}
  - {maze: "qpx.", turned: false}
  - {maze: "qp.x", turned: false}
  - {maze: "xpq.", turned: false}
  - {maze: ".pqx", turned: false}
  - {maze: "xp.q", turned: false}
  - {maze: ".pxq", turned: false}

  # Each of these is the only written case that catches some small edit of a known solution.
  - turned: false
    maze: |
      #############
      #.....#.#.#.#
      #.#.#.#.#.#.#
      #.#.#.#.#.#.#
      #####.#.#.#.#
      #......p..#.#
      #####.###.#.#
      #.#.#.#.#...#
      #.#.###.#.###
      #...#.......#
      #.###.###.#.#
      #.x...#...#q#
      #############
    points: {"start": [1, 8], "goal": [7, 3]}
    expected: 18

random:
  - {generator: prim, size: [5, 11], count: 16}
  - {generator: backtracker, size: [5, 11], count: 6}
  - {generator: prim, size: [13, 21], count: 2}
