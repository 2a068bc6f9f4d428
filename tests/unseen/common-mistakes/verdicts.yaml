# These solutions are model-written and the verdicts model-labelled, without sight of the cases.
stops_at_maze_goal_too.py:
  about: "Keeps the lecture's base case, so the search also stops on reaching M.goal."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/recursive]
  mistake: uses-start-or-goal
wall_check_p_or_q.py:
  about: "Writes is_blocked(p or q), which only ever looks at p."
  fails: [maze_path/wall-raises]
  mistake: one-end-checked
catches_own_error_and_returns_it.py:
  about: "Catches its own ValueError and returns it."
  fails: [maze_path/wall-raises]
  mistake: returns-error
explorer_class_drops_path.py:
  about: "The helper class always starts from p and is never given path."
  fails: [maze_path/extends-path]
  mistake: ignores-path
empty_list_default_path.py:
  about: "The default path=[] keeps the squares of the previous call."
  fails: [maze_path/repeatable]
  mistake: mutable-default
plus_equals_keeps_dead_ends.py:
  about: "Grows one list with += and never takes dead ends out again."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: never-undoes
follows_first_open_square.py:
  about: "Follows the first unvisited neighbour and never tries another."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/no-path, maze_path/recursive]
  mistake: first-neighbour-only
removes_only_last_square.py:
  about: "Only avoids stepping straight back, so it circles in mazes with loops."
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: previous-square-only
set_difference_of_points.py:
  about: "Takes a set difference of Point2 objects, which are not hashable."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable, maze_path/wall-raises]
  mistake: point-in-set
is_not_goal_test.py:
  about: "Tests for arrival with `is not`, so it never recognises q."
  fails: [maze_path/finds-path]
  may_lose: [maze_path/extends-path, maze_path/no-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: compares-with-is
stops_next_to_goal.py:
  about: "Returns as soon as q is a neighbour, without adding q."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: missing-end
builds_route_while_unwinding.py:
  about: "Appends squares as the recursion unwinds, so the route runs from q to p."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: reversed-path
coordinate_pairs_returned.py:
  about: "Works with (x, y) pairs and never turns them back into Point2."
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: tuples
blocks_squares_then_frees_them.py:
  about: "Walls off the squares in use and frees them again afterwards."
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze
scratch_maze_shares_rows.py:
  about: "Paints a new Maze whose grid is a shallow copy, so M's rows change too."
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze
reads_grid_x_then_y.py:
  about: "Its own neighbour test reads grid[x][y]."
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive, maze_path/maze-unchanged, maze_path/repeatable]
  mistake: swaps-x-y
loop_with_iterator_stack.py:
  about: "Backtracks correctly with a stack of iterators and no recursion."
  fails: [maze_path/recursive]
  mistake: no-recursion
asserts_free_ends.py:
  about: "Checks the ends with assert, which raises AssertionError and not ValueError."
  fails: [maze_path/wall-raises]
  mistake: wrong-error  # first labelled `other`
same_square_before_wall_check.py:
  about: "Answers p == q before checking for walls, so a wall given as both ends does not raise."
  fails: [maze_path/wall-raises]
  mistake: no-wall-check  # first labelled `other`
visited_forgets_given_path.py:
  about: "Continues from the end of path, but its earlier squares are not marked as visited."
  fails: [maze_path/extends-path]
  mistake: ignores-path  # first labelled `other`
dist_tallies_squares.py:
  about: "Counts the squares on the path and not the steps."
  fails: [dist/distance]
  mistake: off-by-one
dist_from_displacement.py:
  about: "Gives the Manhattan distance and ignores the walls."
  fails: [dist/distance]
  mistake: manhattan
detour_counts_side_branch_once.py:
  about: "Counts the walk out to x but not the walk back."
  fails: [maze_detour_dist/detour]
  mistake: one-way-detour
detour_zero_for_round_trip.py:
  about: "Returns 0 whenever p == q, though x still has to be visited."
  fails: [maze_detour_dist/detour]
  mistake: coinciding-points
detour_skips_own_square.py:
  about: "Looks for the junction from x's second square on, so x on the route does not give 0."
  fails: [maze_detour_dist/detour]
  mistake: x-on-route
queue_class_pops_newest.py:
  about: "Its Queue class hands back the newest item."
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue
breadcrumbs_first_route.py:
  about: "Returns the length of the first route that depth-first search finds."
  fails: [shortestWalk/shortest]
  mistake: first-route
heap_ordered_by_closeness.py:
  about: "Orders its heap by distance to E alone, leaving out the steps taken."
  fails: [shortestWalk/shortest]
  mistake: greedy
ring_counter_raised_too_soon.py:
  about: "Raises the ring counter before looking at the ring, so every answer is one too many."
  fails: [shortestWalk/shortest]
  mistake: off-by-one
table_leaves_infinity.py:
  about: "Returns the table's infinity when E is never reached."
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value
index_error_as_bounds_check.py:
  about: "Relies on IndexError for the edges, so negative indexes wrap round."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: wraps-round
width_and_height_exchanged.py:
  about: "Checks rows against the width and columns against the height."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  may_lose: [shortestWalk/efficient, shortestWalk/repeatable]
  mistake: rows-columns-mixed
product_of_offsets.py:
  about: "Takes all eight surrounding squares as neighbours."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: diagonal-moves
compass_has_east_twice.py:
  about: "West is a copy of east in its table of moves, so it never goes left."
  fails: [shortestWalk/shortest]
  mistake: missing-direction
flat_string_from_index_zero.py:
  about: "Starts at the top left square, wherever S is."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: starts-at-origin
graph_of_dots_only.py:
  about: "Only dots count as neighbours, so E is never entered and the answer is always -1."
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: end-not-walkable
plants_corn_after_dequeue.py:
  about: "Marks a square when it leaves the queue and does not skip those already marked."
  fails: [shortestWalk/efficient]
  mistake: marks-late
visited_list_never_filled.py:
  about: "Checks a visited list that it never adds to, so it runs for ever when E is cut off."
  fails: [shortestWalk/unreachable, shortestWalk/efficient]
  may_lose: [shortestWalk/shortest]
  mistake: never-marks
minimum_of_all_walks.py:
  about: "Generates every route and takes the shortest."
  fails: [shortestWalk/efficient]
  mistake: every-route
class_attribute_seen.py:
  about: "Keeps the seen squares in a class attribute shared by every call."
  fails: [shortestWalk/repeatable]
  mistake: global-state
cached_recursion_with_trail.py:
  about: "Caches depth-first answers that depend on the squares in use at the time."
  fails: [shortestWalk/shortest]
  mistake: memoised-dfs
seen_keys_run_together.py:
  about: "Joins row and column with no separator, so (1, 11) and (11, 1) share a key."
  fails: [shortestWalk/shortest]
  mistake: other
too_few_sweeps.py:
  about: "Relaxes the table only rows + columns times, too few for long winding routes."
  fails: [shortestWalk/shortest]
  mistake: other
flat_index_crosses_rows.py:
  about: "Flattens the map, so a step off the end of one row lands on the next."
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: wraps-round  # first labelled `other`
detour_prefix_runs_out.py:
  about: "Subtracts the shared start of the routes to q and x, but forgets to stop at the end of the shorter one."
  fails: [maze_detour_dist/detour]
  mistake: other
lazy_generator_of_paths.py: {}
exception_carries_answer.py: {}
chalk_on_deep_copy.py: {}
mutual_recursion_nearest_first.py: {}
global_reset_each_call.py: {}
dist_counts_pairs.py: {}
dist_own_tree_search.py: {}
detour_doubles_the_branch.py: {}
detour_sum_over_stops.py: {}
complex_number_rings.py: {}
search_from_both_ends.py: {}
recursion_pruned_by_record.py: {}
rewrites_rows_in_place.py: {}
a_star_with_dataclass.py: {}
numbers_squares_by_scanning.py: {}
