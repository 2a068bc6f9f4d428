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

  # Every placing of the points at a crossing, and in a corridor, so that no catch hangs on the seed.
  - {maze: ["#.#", "p..", "#.#"], q: [0, 1], x: [0, 1]}
  - {maze: ["#x#", "p..", "#.#"], q: [0, 1]}
  - {maze: ["#.#", "px.", "#.#"], q: [0, 1]}
  - {maze: ["#.#", "p.x", "#.#"], q: [0, 1]}
  - {maze: ["#q#", "p..", "#.#"], x: [0, 1]}
  - {maze: ["#q#", "p..", "#.#"], x: [1, 0]}
  - {maze: ["#q#", "px.", "#.#"]}
  - {maze: ["#q#", "p..", "#x#"]}
  - {maze: ["#q#", "p.x", "#.#"]}
  - {maze: ["#.#", "pq.", "#.#"], x: [0, 1]}
  - {maze: ["#x#", "pq.", "#.#"]}
  - {maze: ["#.#", "pq.", "#.#"], x: [1, 1]}
  - {maze: ["#.#", "pqx", "#.#"]}
  - {maze: ["#.#", "p.q", "#.#"], x: [0, 1]}
  - {maze: ["#x#", "p.q", "#.#"]}
  - {maze: ["#.#", "pxq", "#.#"]}
  - {maze: ["#.#", "p.q", "#.#"], x: [2, 1]}
  - {maze: ["#.#", "qp.", "#.#"], x: [0, 1]}
  - {maze: ["#x#", "qp.", "#.#"]}
  - {maze: ["#.#", "qp.", "#.#"], x: [1, 1]}
  - {maze: ["#.#", "qpx", "#.#"]}
  - {maze: ["#.#", "xp.", "#.#"], q: [1, 1]}
  - {maze: ["#.#", ".p.", "#.#"], q: [1, 1], x: [1, 1]}
  - {maze: "p...", q: [0, 0], x: [0, 0]}
  - {maze: "px..", q: [0, 0]}
  - {maze: "p.x.", q: [0, 0]}
  - {maze: "p..x", q: [0, 0]}
  - {maze: "pq..", x: [0, 0]}
  - {maze: "pq..", x: [1, 0]}
  - {maze: "pqx."}
  - {maze: "pq.x"}
  - {maze: "p.q.", x: [0, 0]}
  - {maze: "pxq."}
  - {maze: "p.q.", x: [2, 0]}
  - {maze: "p.qx"}
  - {maze: "p..q", x: [0, 0]}
  - {maze: "px.q"}
  - {maze: "p.xq"}
  - {maze: "p..q", x: [3, 0]}
  - {maze: "qp..", x: [0, 0]}
  - {maze: "qp..", x: [1, 0]}
  - {maze: "qpx."}
  - {maze: "qp.x"}
  - {maze: "xp..", q: [1, 0]}
  - {maze: ".p..", q: [1, 0], x: [1, 0]}
  - {maze: ".px.", q: [1, 0]}
  - {maze: ".p.x", q: [1, 0]}
  - {maze: "xpq."}
  - {maze: ".pq.", x: [1, 0]}
  - {maze: ".pq.", x: [2, 0]}
  - {maze: ".pqx"}
  - {maze: "xp.q"}
  - {maze: ".p.q", x: [1, 0]}
  - {maze: ".pxq"}
  - {maze: ".p.q", x: [3, 0]}

random:
  - {generator: prim, size: [5, 11], count: 25}
  - {generator: backtracker, size: [5, 11], count: 10}
  - {generator: prim, size: [13, 21], count: 4}
