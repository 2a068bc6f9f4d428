# Cases for the grid program, with # for an obstacle. Each is also used turned and reflected, where
# that keeps S and E in their corners. Every grid is closed enough for exhaustive recursion.
format: 1
cases:
  - name: the handout's grid
    example: true
    maze: |
      ##########
      #S.#...#.#
      #..#...#.#
      #....##..#
      #.###....#
      #...#....#
      #.#...#..#
      #.###.##.#
      ##......E#
      ##########
    expected: 14
  - name: no way through
    example: true
    maze: |
      ####
      #S##
      ##E#
      ####
    expected: No solution
  - name: the smallest grid
    maze: |
      ####
      #S.#
      #.E#
      ####
    expected: 2
  - name: one way round
    maze: |
      ####
      #S##
      #.E#
      ####
    expected: 2
  - name: an open room
    maze: |
      ######
      #S...#
      #....#
      #....#
      #...E#
      ######
    expected: 6
  - name: shut in a room with a loop
    maze: |
      #####
      #S..#
      #..##
      #.#E#
      #####
    expected: No solution
  - name: a way that leads up
    maze: |
      #######
      #S#...#
      #.#.#.#
      #...#.#
      #####.#
      #####E#
      #######
    expected: 12
  - name: a long way and a short way
    maze: |
      #######
      #S....#
      #.###.#
      #.#...#
      #.#.###
      #....E#
      #######
    expected: 8
  - name: the first turning is the long way
    maze: |
      #######
      #S....#
      ##.##.#
      ##.#..#
      ##.#.##
      ##...E#
      #######
    expected: 8
  - name: the longest winding route
    maze: |
      ##########
      #S.......#
      ########.#
      #........#
      #.########
      #......#.#
      #.####...#
      #....#####
      ####....E#
      ##########

  # The extremes, found as `grader verify --suspect` finds them.
  - name: the longest route that fits
    expected: 38
    maze: |
      ##########
      #S...#...#
      #.##.#.#.#
      #.#..#.#.#
      ##..#..#.#
      ##.#..#..#
      #..#.#..##
      #.#..#.#.#
      #...##..E#
      ##########
  - name: 392 routes
    maze: |
      ########
      #S....##
      #......#
      ##.#..##
      #.#..###
      #.#....#
      ###...E#
      ########

  # Pairs that differ only in where the walls are, which shows code that never looks at them.
  - {maze: ["#####", "#S..#", "#.#.#", "#.#E#", "#####"]}
  - {maze: ["#####", "#S..#", "#..##", "#.#E#", "#####"]}
  - {maze: ["#####", "#S#.#", "#.#.#", "#..E#", "#####"]}
  - {maze: ["#####", "#S#.#", "##..#", "#..E#", "#####"]}
  - {maze: ["######", "#S...#", "###.##", "#....#", "#.##E#", "######"]}
  - {maze: ["######", "#S...#", "######", "#....#", "#..#E#", "######"]}
  - {maze: ["######", "#S#..#", "#.#..#", "#....#", "###.E#", "######"]}
  - {maze: ["######", "#S#..#", "#.#..#", "#.#..#", "#.#.E#", "######"]}
  - {maze: ["#######", "#S#...#", "#.#.#.#", "#.#.#.#", "#...#.#", "#####E#", "#######"]}
  - {maze: ["#######", "#S....#", "###.#.#", "#.#.#.#", "#...#.#", "#####E#", "#######"]}

random:
  - {generator: scatter, size: [4, 7], count: 30, walls: [0.1, 0.35]}
  - {generator: scatter, size: [8, 10], count: 50, walls: [0.2, 0.35]}
  - {generator: backtracker, size: [7, 9], count: 30, loops: 4}
