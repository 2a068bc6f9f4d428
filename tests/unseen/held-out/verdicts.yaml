# These solutions are model-written and the verdicts model-labelled, without sight of the cases.
stops_at_maze_goal.py:
  about: "The base case still compares with M.goal, not q."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/extends-path, maze_path/no-path, maze_path/recursive]
  mistake: uses-start-or-goal
wall_check_or_slip.py:
  about: "Writes is_free(p or q), which looks at p alone."
  fails: [maze_path/wall-raises]
  mistake: one-end-checked
catches_own_error.py:
  about: "Catches its own ValueError and returns it."
  fails: [maze_path/wall-raises]
  mistake: returns-error
solver_class_drops_prefix.py:
  about: "The solver object is never given path."
  fails: [maze_path/extends-path]
  mistake: ignores-path
default_list_seeded_once.py:
  about: "The default path=[] keeps the first call's p."
  fails: [maze_path/repeatable]
  mistake: mutable-default
plus_equals_keeps_dead_ends.py:
  about: "path += [step] changes the one shared list, so dead ends stay in it."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: never-undoes
takes_first_choice.py:
  about: "Follows only the first unused neighbour."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: first-neighbour-only
remembers_came_from.py:
  about: "Avoids only the square it came from, so it circles in loops."
  fails: [maze_path/finds-path, maze_path/no-path]
  may_lose: [maze_path/extends-path, maze_path/recursive]
  mistake: previous-square-only
set_difference_of_points.py:
  about: "Subtracts sets of Point2, which are not hashable."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: point-in-set
loops_while_is_not.py:
  about: "Tests for the end with 'is not', so it never arrives."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: compares-with-is
base_case_omits_q.py:
  about: "The base case returns an empty tail, so q is left out."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: missing-end
collects_while_unwinding.py:
  about: "Collects squares as the calls return and never turns the list round."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: reversed-path
chalk_on_shallow_copy.py:
  about: "Blocks visited squares in copy.copy(M), which shares the grid."
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze
own_lookup_transposed.py:
  about: "Its own neighbour test reads grid[x][y]."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/recursive]
  mistake: swaps-x-y
stack_of_iterators.py:
  about: "Backtracks with a loop and a stack of iterators."
  fails: [maze_path/recursive]
  mistake: no-recursion
dist_enumerates_from_one.py:
  about: "Numbers the squares from 1, so it counts squares, not steps."
  fails: [dist/distance]
  mistake: off-by-one
dist_walks_through_walls.py:
  about: "Counts steps along the axes and ignores the walls."
  fails: [dist/distance]
  mistake: manhattan
detour_nearest_route_square.py:
  about: "Counts the way out to x but not the way back."
  fails: [maze_detour_dist/detour]
  mistake: one-way-detour
detour_zero_for_round_trip.py:
  about: "Returns 0 whenever two points coincide, also for p == q with x elsewhere."
  fails: [maze_detour_dist/detour]
  mistake: coinciding-points
detour_counts_before_looking.py:
  about: "Takes a step from x before looking for the route, so x on the route gives 2."
  fails: [maze_detour_dist/detour]
  mistake: x-on-route
deque_same_end.py:
  about: "Adds and removes at the left end of the deque."
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue
generator_first_answer.py:
  about: "Returns the first length that its depth-first generator yields."
  fails: [shortestWalk/shortest]
  mistake: first-route
closest_to_exit_first.py:
  about: "Always expands the square nearest to E as the crow flies."
  fails: [shortestWalk/shortest]
  mistake: greedy
counts_rings_with_start.py:
  about: "Returns the number of rings, that of S included."
  fails: [shortestWalk/shortest]
  mistake: off-by-one
table_left_at_infinity.py:
  about: "Returns the table's infinity when E is out of reach."
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value
index_error_as_bounds.py:
  about: "Relies on IndexError for the edges, so index -1 wraps round."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: wraps-round
flat_index_by_height.py:
  about: "Flattens the map and takes the number of rows for its width."
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable]
  mistake: rows-columns-mixed
three_by_three_window.py:
  about: "Looks at the whole 3x3 window round a square."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: diagonal-moves
direction_loop_of_three.py:
  about: "Loops over three of its four directions and never goes up."
  fails: [shortestWalk/shortest]
  mistake: missing-direction
only_dots_are_nodes.py:
  about: "Edges lead only into dots, so E is never entered."
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: end-not-walkable
level_list_with_repeats.py:
  about: "Marks a level only when it is expanded and keeps its duplicates."
  fails: [shortestWalk/efficient]
  mistake: marks-late
  may_be_unnamed: true
class_level_footprints.py:
  about: "The set of visited squares is a class attribute shared by all calls."
  fails: [shortestWalk/repeatable]
  mistake: global-state
cached_depth_first.py:
  about: "Caches distances that depend on the route being tried."
  fails: [shortestWalk/shortest]
  mistake: memoised-dfs
subtle_digits_run_together.py:
  about: "Subtle: keys (1,11) and (11,1) are both '111'; wrong in a 13x13 maze free only on row 1 and column 1, from (11,1) to (1,11)."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/extends-path, maze_path/recursive]
  mistake: other
subtle_same_square_before_wall_check.py:
  about: "Subtle: the base case comes before the wall check; wrong on MazeExample1 with p = q = (0,0)."
  fails: [maze_path/wall-raises]
  mistake: no-wall-check  # first labelled `other`
subtle_prefix_at_goal.py:
  about: "Subtle: misses a given path that already ends at q; wrong on Maze(2,1), p (0,0), q (1,0), path [p, q]."
  fails: [maze_path/extends-path]
  mistake: other
subtle_depth_guard.py:
  about: "Subtle: gives up beyond 200 squares; wrong from end to end of a 21x21 serpentine corridor."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/extends-path, maze_path/recursive]
  mistake: other
subtle_boxed_in_start.py:
  about: "Subtle: returns [] when p has no free neighbour; wrong on Maze(3,1) with a wall at (1,0), from (0,0) to (2,0)."
  fails: [maze_path/no-path]
  may_lose: [maze_path/extends-path]
  mistake: wrong-no-path-value
subtle_dist_two_apart.py:
  about: "Subtle: takes squares two apart in a line to be two steps apart; wrong on MazeExample1 from (1,1) to (3,1)."
  fails: [dist/distance]
  mistake: other
subtle_detour_past_the_end.py:
  about: "Subtle: leaves q out of the junctions; wrong on MazeExample1 with p (1,1), q (1,2), x (1,3)."
  fails: [maze_detour_dist/detour]
  mistake: other
subtle_half_area_limit.py:
  about: "Subtle: assumes a walk covers at most half the field; wrong on ['S....', '####.', '.....', '.####', '....E']."
  fails: [shortestWalk/shortest]
  mistake: other
subtle_astar_never_updates.py:
  about: "Subtle: A* that keeps the first cost found for a square; wrong on ['...##.', 'E..#..', '..#...', '.....S', '..##..']."
  fails: [shortestWalk/shortest]
  mistake: other
subtle_few_sweeps.py:
  about: "Subtle: stops after three pairs of sweeps; wrong on ['......', '..#.#.', '#..#..', '.S#..#', '.#.E#.']."
  fails: [shortestWalk/shortest]
  mistake: other
subtle_infinity_is_99.py:
  about: "Subtle: uses 99 for infinity; wrong on a 20x20 serpentine corridor, or any walk of 99 steps or more."
  fails: [shortestWalk/shortest]
  mistake: other
subtle_stride_of_twenty.py:
  about: "Subtle: numbers squares 20*row+column, so rows join at width 20; wrong on ['...................S', 'E...................']."
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable]
  mistake: wraps-round
  may_be_unnamed: true
right_generator_of_paths.py: {}
right_exception_on_arrival.py: {}
right_deep_copy_chalk.py: {}
right_mutual_shuffled.py: {}
right_recursive_rings.py: {}
right_harmless_default_list.py: {}
right_dist_sums_vectors.py: {}
right_dist_own_tree_walk.py: {}
right_detour_shared_prefix.py: {}
right_detour_table_of_legs.py: {}
right_bitmask_flood.py: {}
right_rewrites_the_strings.py: {}
right_dijkstra_without_heap.py: {}
right_linked_cells.py: {}
right_global_reset_each_call.py: {}
