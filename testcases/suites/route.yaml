# Cases for maze_path. Each is also used in all its rotations and reflections.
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
  - {name: already there in a corridor, maze: ".p.", q: [1, 0], start: [0, 0], goal: [2, 0]}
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
  - {name: the same but for q, maze: "pq."}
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
  - {name: no wall between, maze: "p.q"}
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
  - {name: the path is complete, maze: "p.q", path: [[0, 0], [1, 0], [2, 0]]}
  - {name: the path has gone the wrong way, maze: ".pq", path: [[1, 0], [0, 0]], expected: null}
  - name: the path bars its own way back
    maze: |
      qp.
      #..
    path: [[1, 0], [2, 0], [2, 1]]
    expected: null
  - {name: the same without the path, maze: ".pq"}
  - {name: a way out, maze: ".pq."}
  - {name: the same with a path that misses it, maze: ".pq.", path: [[1, 0], [0, 0]]}
  - {name: numbers that run together, maze: *corner, path: [[1, 12], [1, 11]], turned: false}
  - {name: the longest route from a path, maze: *longest, path: [[0, 0], [1, 0]], turned: false}
  - {name: the path is p and p is q, maze: "p.", q: [0, 0], path: [[0, 0]]}

  # wall-raises
  - {name: q is a wall, maze: "p.#", q: [2, 0], raises: ValueError}
  - {name: both are walls, maze: "#.#", p: [0, 0], q: [2, 0], raises: ValueError}
  - {name: both are the same wall, maze: ".#.", p: [1, 0], q: [1, 0], raises: ValueError}
  - {name: p is a wall with no way out, maze: "##q", p: [0, 0], raises: ValueError}
  - {name: q is a wall out of reach, maze: "p##", q: [2, 0], raises: ValueError}
  - {name: q is a wall and a path is given, maze: "p.#", q: [2, 0], path: [[0, 0], [1, 0]]}
  - {name: p is a wall and a path is given, maze: "#.q", p: [0, 0], path: [[0, 0], [1, 0]]}

random:
  - {generator: prim, size: [5, 11], count: 30}
  - {generator: prim, size: [13, 21], count: 5}
  - {generator: prim, size: [5, 11], count: 25, loops: 3}
  - {generator: backtracker, size: [5, 11], count: 20, loops: 2, blocks: 3}
  - {generator: scatter, size: [2, 6], count: 30, walls: [0.15, 0.45]}
