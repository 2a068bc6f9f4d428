# Cases for maze_path.
# Each is also used in all its rotations and reflections, unless those were found to add nothing.
# A point is [x, y], from [0, 0] at the top left.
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
  - name: walled off
    example: true
    maze: "p.#q"
    expected: null
  - name: p is a wall
    example: true
    maze: "#.q"
    p: [0, 0]
    raises: ValueError
  - name: the given path goes the long way round
    example: true
    maze: |
      p..
      .#.
      q..
    path: [[0, 0], [1, 0]]

  # finds-path
  - {name: already there, maze: "p", q: [0, 0], expected: [[0, 0]]}
  - name: already there in a corridor
    turned: false
    maze: ".p."
    points: {q: [1, 0], start: [0, 0], goal: [2, 0]}
  - {name: one step, maze: "pq"}
  - {name: a dead end behind, maze: "..p.q", start: [0, 0], goal: [1, 0]}
  - name: a loop to go round before the way out
    maze: |
      ..#
      .pq
  - name: first away from q
    maze: |
      p#q
      ...
  - name: the same ends with the wall moved
    maze: |
      p.q
      .#.
  - {name: the same but for q, maze: "pq.", turned: false}
  - name: squares whose numbers run together, as 1 11 and 11 1 do
    turned: false
    maze: &corner |
      #############
      #...........q
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #.###########
      #p###########
  - name: the longest route that fits
    turned: false  # backtracking is slow on it, and its direction does not matter
    maze: &longest |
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

  # no-path
  - {name: a wall between, maze: "p#q", start: [0, 0], goal: [0, 0]}
  - {name: no wall between, maze: "p.q", turned: false}
  - name: only by a diagonal
    maze: |
      p#
      #q
  - name: shut in a room with a loop
    maze: |
      p.#.
      ..#q

  # extends-path
  - {name: the path is just p, maze: "p.q", path: [[0, 0]]}
  - {name: the path is complete, maze: "p.q", path: [[0, 0], [1, 0], [2, 0]], turned: false}
  - {name: the path has gone the wrong way, maze: ".pq", path: [[1, 0], [0, 0]], expected: null}
  - name: the path bars its own way back
    maze: |
      qp.
      #..
    path: [[1, 0], [2, 0], [2, 1]]
    expected: null
  - {name: the same without the path, maze: ".pq"}
  - {name: a way out, maze: ".pq.", turned: false}
  - {name: the same with a path that misses it, maze: ".pq.", path: [[1, 0], [0, 0]]}
  - {name: numbers that run together, maze: *corner, path: [[1, 12], [1, 11]], turned: false}
  - name: the last few steps of the longest route
    turned: false
    maze: *longest
    path: [
      [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0],
      [9, 0], [10, 0], [11, 0], [12, 0], [13, 0], [14, 0], [15, 0], [16, 0], [17, 0],
      [18, 0], [19, 0], [20, 0], [20, 1], [20, 2], [19, 2], [18, 2], [17, 2], [16, 2],
      [15, 2], [14, 2], [13, 2], [12, 2], [11, 2], [10, 2], [9, 2], [8, 2], [7, 2],
      [6, 2], [5, 2], [4, 2], [3, 2], [2, 2], [1, 2], [0, 2], [0, 3], [0, 4],
      [1, 4], [2, 4], [3, 4], [4, 4], [5, 4], [6, 4], [7, 4], [8, 4], [9, 4],
      [10, 4], [11, 4], [12, 4], [13, 4], [14, 4], [15, 4], [16, 4], [17, 4], [18, 4],
      [19, 4], [20, 4], [20, 5], [20, 6], [19, 6], [18, 6], [17, 6], [16, 6], [15, 6],
      [14, 6], [13, 6], [12, 6], [11, 6], [10, 6], [9, 6], [8, 6], [7, 6], [6, 6],
      [5, 6], [4, 6], [3, 6], [2, 6], [1, 6], [0, 6], [0, 7], [0, 8], [1, 8],
      [2, 8], [3, 8], [4, 8], [5, 8], [6, 8], [7, 8], [8, 8], [9, 8], [10, 8],
      [11, 8], [12, 8], [13, 8], [14, 8], [15, 8], [16, 8], [17, 8], [18, 8], [19, 8],
      [20, 8], [20, 9], [20, 10], [19, 10], [18, 10], [17, 10], [16, 10], [15, 10], [14, 10],
      [13, 10], [12, 10], [11, 10], [10, 10], [9, 10], [8, 10], [7, 10], [6, 10], [5, 10],
      [4, 10], [3, 10], [2, 10], [1, 10], [0, 10], [0, 11], [0, 12], [1, 12], [2, 12],
      [3, 12], [4, 12], [5, 12], [6, 12], [7, 12], [8, 12], [9, 12], [10, 12], [11, 12],
      [12, 12], [13, 12], [14, 12], [15, 12], [16, 12], [17, 12], [18, 12], [19, 12], [20, 12],
      [20, 13], [20, 14], [19, 14], [18, 14], [17, 14], [16, 14], [15, 14], [14, 14], [13, 14],
      [12, 14], [11, 14], [10, 14], [9, 14], [8, 14], [7, 14], [6, 14], [5, 14], [4, 14],
      [3, 14], [2, 14], [1, 14], [0, 14], [0, 15], [0, 16], [1, 16], [2, 16], [3, 16],
      [4, 16], [5, 16], [6, 16], [7, 16], [8, 16], [9, 16], [10, 16], [11, 16], [12, 16],
      [13, 16], [14, 16], [15, 16], [16, 16], [17, 16], [18, 16], [19, 16], [20, 16], [20, 17],
      [20, 18], [19, 18], [18, 18], [17, 18], [16, 18], [15, 18], [14, 18], [13, 18], [12, 18],
      [11, 18], [10, 18], [9, 18], [8, 18], [7, 18], [6, 18], [5, 18], [4, 18], [3, 18],
      [2, 18], [1, 18], [0, 18], [0, 19], [0, 20], [1, 20], [2, 20], [3, 20], [4, 20],
      [5, 20], [6, 20], [7, 20], [8, 20], [9, 20], [10, 20], [11, 20], [12, 20], [13, 20],
    ]
  - {name: the path is p and p is q, maze: "p.", q: [0, 0], path: [[0, 0]], turned: false}

  # wall-raises
  - {name: q is a wall, maze: "p.#", q: [2, 0], raises: ValueError}
  - {name: both are walls, maze: "#.#", p: [0, 0], q: [2, 0], raises: ValueError}
  - {name: both are the same wall, maze: ".#.", p: [1, 0], q: [1, 0], raises: ValueError}
  - {name: p is a wall with no way out, maze: "##q", p: [0, 0], raises: ValueError}
  - {name: q is a wall out of reach, maze: "p##", q: [2, 0], raises: ValueError}
  - {name: q is a wall and a path is given, maze: "p.#", q: [2, 0], path: [[0, 0], [1, 0]]}
  - {name: p is a wall and a path is given, maze: "#.q", p: [0, 0], path: [[0, 0], [1, 0]]}

  # Every way that the points can lie near each other, so that no catch hangs on the seed.
  - {maze: ["p..", "...", "..."], q: [0, 0], turned: false}
  - {maze: ["p..", "q..", "..."]}
  - {maze: ["p..", "...", "q.."], turned: false}
  - {maze: ["p..", ".q.", "..."]}
  - {maze: ["p..", "...", ".q."], turned: false}
  - {maze: ["p..", "...", "..q"], turned: false}
  - {maze: ["q..", ".p.", "..."], turned: false}
  - {maze: ["...", "qp.", "..."], turned: false}
  - {maze: ["...", ".p.", "..."], q: [1, 1]}

  # Pairs that differ only in where the walls are, which shows code that never looks at them.
  - {maze: ["p#q."]}
  - {maze: ["p.q#"], turned: false}
  - {maze: ["#####", "#p#q#", "#...#", "#####"]}
  - {maze: ["#####", "#p.q#", "#.#.#", "#####"], turned: false}

  # Each of these is the only written case that catches some small edit of a known solution.
  - turned: false
    maze: |
      .#...
      .#.#.
      ...#p
      ##.##
      q#...
      .#.#.
      ...#.
      .####
      .....
    path: [[4, 2], [4, 1], [4, 0], [3, 0], [2, 0], [2, 1], [2, 2]]
  - turned: false
    maze: |
      ...
      p..
      q..
  - turned: false
    maze: |
      #p
      q.
    points: {"start": [0, 1], "goal": [1, 0]}
    path: [[1, 0]]
  - turned: false
    maze: |
      q..p
      ...#
    points: {"start": [1, 1], "goal": [2, 0]}
  - turned: false
    maze: |
      ...#..
      #...q#
    points: {"p": [3, 0]}
    path: [[3, 0], [2, 0], [1, 0], [1, 1], [2, 1], [3, 1], [4, 1]]
    raises: ValueError

random:
  - {generator: prim, size: [5, 11], count: 12}
  - {generator: prim, size: [13, 21], count: 2}
  - {generator: prim, size: [5, 11], count: 12, loops: 3}
  - {generator: backtracker, size: [5, 11], count: 8, loops: 2, blocks: 3}
  - {generator: scatter, size: [2, 6], count: 24, walls: [0.15, 0.45]}
