# Cases for dist, on perfect mazes.
# Each is also used in all its rotations and reflections, unless those were found to add nothing.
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
  - {name: already there, maze: ".p.", q: [1, 0], expected: 0, turned: false}
  - {name: one step, maze: "pq", expected: 1}
  - {name: two steps, maze: "p.q", expected: 2}
  - {name: the same but for p, maze: ".pq", expected: 1, turned: false}
  - {name: the same but for q, maze: "pq.", expected: 1, turned: false}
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
  - name: more steps than a byte can count
    turned: false
    maze: |
      .p#....#.........#...
      .##.##...#######...#.
      ..#...####...######..
      #..##....#.#..#...#.#
      ##.#####.#..#...#.#.#
      ...#...#..#..###..#..
      .###.#..#..#..##.###.
      .###..#..#..#..#.....
      ....#..#..#..#..#####
      ###..#..#..#..#..#...
      ...#..#..#..#..#...#.
      .#..#..#..#..#..###..
      .##..#..#..#..#..##.#
      .###..#..#..#..#..#..
      ....#..#..#..#..#..#.
      ###..#..#..#.##.##.#.
      ...#.##..#...#..#..#.
      .#.#.###..####.#..#..
      .#...####......#.#..#
      .####...#######..#.#q
      ......#.........##...

  # Every way that the points can lie near each other, so that no catch hangs on the seed.
  - {maze: ["p..", ".#.", ".#."], q: [0, 0], turned: false}
  - {maze: ["p..", ".#.", "q#."], turned: false}
  - {maze: ["p..", ".#q", ".#."], turned: false}
  - {maze: ["p..", ".#.", ".#q"], turned: false}
  - {maze: ["...", "p#.", ".#."], q: [0, 1], turned: false}
  - {maze: ["...", "p#q", ".#."], turned: false}
  - {maze: ["q..", ".#.", "p#."], turned: false}
  - {maze: ["...", ".#.", "p#."], q: [0, 2], turned: false}
  - {maze: ["..q", ".#.", "p#."], turned: false}
  - {maze: ["...", ".#.", "p#q"], turned: false}
  - {maze: [".p.", ".#.", ".#."], q: [1, 0], turned: false}

  # Each of these is the only written case that catches some small edit of a known solution.
  - turned: false
    maze: |
      .......#...
      ##.#.###.#.
      ...#q#.p.#.
      .#####.###.
      .........#.
    points: {"start": [4, 4], "goal": [8, 4]}
    expected: 19
  - turned: false
    maze: |
      ###########
      #...#...#.#
      ###.#.###.#
      #..q#.#...#
      #.###.#.#.#
      #.#...#.#.#
      #.#.###.#.#
      #..p....#.#
      ###########
    points: {"start": [9, 6], "goal": [1, 4]}
    expected: 8

random:
  - {generator: prim, size: [5, 11], count: 12}
  - {generator: backtracker, size: [5, 11], count: 6}
  - {generator: prim, size: [13, 21], count: 2}
