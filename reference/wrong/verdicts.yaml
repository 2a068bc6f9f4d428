# The solutions in this folder are model-written and these verdicts are model-labelled.
# Each file makes one mistake and is judged only on the problem that it defines,
# under the `mazes` assignment. Rules of that problem in neither list must pass.

path_uses_start.py:
  about: begins a new path at M.start instead of p
  fails: [maze_path/finds-path, maze_path/no-path]
  may_lose: [maze_path/recursive]
  mistake: uses-start-or-goal

path_uses_goal.py:
  about: stops at M.goal instead of q
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: uses-start-or-goal

path_no_wall_check.py:
  about: never raises ValueError
  fails: [maze_path/wall-raises]
  mistake: no-wall-check

path_checks_only_p.py:
  about: raises for a wall at p but not at q
  fails: [maze_path/wall-raises]
  mistake: one-end-checked

path_checks_only_q.py:
  about: raises for a wall at q but not at p
  fails: [maze_path/wall-raises]
  mistake: one-end-checked

path_returns_error.py:
  about: returns the ValueError instead of raising it
  fails: [maze_path/wall-raises]
  mistake: returns-error

path_ignores_path.py:
  about: always searches afresh from p
  fails: [maze_path/extends-path]
  mistake: ignores-path

path_mutable_default.py:
  about: the default path=[] keeps the first call's p
  fails: [maze_path/repeatable]
  mistake: mutable-default

path_global_visited.py:
  about: a module-level set of visited squares is never emptied
  fails: [maze_path/repeatable]
  mistake: global-state

path_never_undoes.py:
  about: appends to one list and never pops, so dead ends stay in the answer
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: never-undoes

path_first_neighbour_only.py:
  about: returns whatever the first unvisited neighbour gives
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: first-neighbour-only

path_previous_square_only.py:
  about: only avoids stepping straight back, so it circles a loop until the stack overflows
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: previous-square-only

path_point_in_set.py:
  about: puts Point2 objects in a set, which raises TypeError
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: point-in-set

path_compares_with_is.py:
  about: tests for arrival with `is`, so it never arrives
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: compares-with-is

path_leaves_out_p.py:
  about: the answer lacks its first square
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: missing-end

path_leaves_out_q.py:
  about: returns on seeing q next door, without adding it
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: missing-end

path_reversed.py:
  about: builds the answer while unwinding, so it runs from q to p
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: reversed-path

path_tuples.py:
  about: returns (x, y) tuples instead of Point2
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: tuples

path_paints_maze.py:
  about: walls up each square that it visits
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_paints_shallow_copy.py:
  about: walls up squares of copy.copy(M), which shares M's grid
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_paints_and_restores.py:
  about: writes walls into M.grid and takes them all out again
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_sets_start_and_goal.py:
  about: overwrites M.start and M.goal with p and q
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_sets_and_restores_goal.py:
  about: sets M.goal to q for the search and puts it back afterwards
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_new_attribute.py:
  about: keeps its visited squares in a new attribute of M
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze

path_swaps_x_y.py:
  about: looks neighbours up as grid[x][y]
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: swaps-x-y

path_no_recursion.py:
  about: a loop with its own stack
  fails: [maze_path/recursive]
  mistake: no-recursion

path_token_self_call.py:
  about: calls itself once to fill in path, then searches in a loop
  fails: [maze_path/recursive]
  mistake: no-recursion

path_calls_lecture_solver.py:
  about: hands a deep copy to the library's solver, so none of its own code recurses
  fails: [maze_path/recursive]
  mistake: no-recursion

path_empty_list_for_no_path.py:
  about: returns [] where there is no path, also when path cuts q off
  fails: [maze_path/no-path, maze_path/extends-path]
  mistake: wrong-no-path-value

path_false_for_no_path.py:
  about: returns False where there is no path, also when path cuts q off
  fails: [maze_path/no-path, maze_path/extends-path]
  mistake: wrong-no-path-value

path_stub.py:
  about: a docstring and pass
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: not-started  # first labelled `other`

path_always_raises.py:
  about: tests the method is_blocked without calling it, so every call raises ValueError
  fails: [maze_path/finds-path]
  may_lose: [maze_path/no-path, maze_path/extends-path, maze_path/wall-raises, maze_path/maze-unchanged, maze_path/recursive, maze_path/repeatable]
  mistake: other

path_wall_check_only_without_path.py:
  about: checks for walls only when path is None
  fails: [maze_path/wall-raises]
  mistake: no-wall-check

path_same_point_before_wall_check.py:
  about: returns [p] for p == q before it looks for walls
  fails: [maze_path/wall-raises]
  mistake: no-wall-check

path_depth_cap.py:
  about: gives up on paths of more than 200 squares
  fails: [maze_path/finds-path]
  may_lose: [maze_path/extends-path, maze_path/recursive]
  mistake: other

path_cache_ignores_walls.py:
  about: caches answers by maze size, p, q and path, but not by the walls
  fails: [maze_path/repeatable]
  mistake: global-state

path_assumes_border.py:
  about: asks is_free about squares off the grid, which raises in a maze with no border
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: off-the-edge  # first labelled `other`

path_crosses_given_path.py:
  about: continues from the end of path but may walk over its earlier squares
  fails: [maze_path/extends-path]
  mistake: ignores-path

dist_counts_squares.py:
  about: counts squares, not steps
  fails: [dist/distance]
  mistake: off-by-one

dist_manhattan.py:
  about: ignores the walls
  fails: [dist/distance]
  mistake: manhattan

dist_coinciding_points.py:
  about: gives 1 when p == q
  fails: [dist/distance]
  mistake: coinciding-points

dist_close_points_shortcut.py:
  about: uses the Manhattan distance for squares at most two apart, even across a wall
  fails: [dist/distance]
  mistake: manhattan
  may_be_unnamed: true

dist_always_raises.py:
  about: raises NotImplementedError
  fails: [dist/distance]
  mistake: not-started  # first labelled `other`

detour_counts_squares.py:
  about: adds and subtracts path lengths in squares, so it is one too high
  fails: [maze_detour_dist/detour]
  mistake: off-by-one

detour_manhattan.py:
  about: measures all three legs ignoring the walls
  fails: [maze_detour_dist/detour]
  mistake: manhattan

detour_one_way.py:
  about: counts the steps out to x but not back
  fails: [maze_detour_dist/detour]
  mistake: one-way-detour

detour_coinciding_points.py:
  about: returns 0 when p == q, wherever x is
  fails: [maze_detour_dist/detour]
  mistake: coinciding-points

detour_x_on_route.py:
  about: gives 2 when x is on the route, unless it is the only square
  fails: [maze_detour_dist/detour]
  mistake: x-on-route

detour_turns_off_at_nearest.py:
  about: leaves the route at the square nearest to x as the crow flies
  fails: [maze_detour_dist/detour]
  mistake: other

detour_constant.py:
  about: always returns 0
  fails: [maze_detour_dist/detour]
  mistake: other

walk_stack_for_queue.py:
  about: pops from the end of the list
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue

walk_first_route.py:
  about: returns the length of the first route that depth-first search finds
  fails: [shortestWalk/shortest]
  mistake: first-route

walk_greedy.py:
  about: always expands the square that looks nearest to E
  fails: [shortestWalk/shortest]
  mistake: greedy

walk_off_by_one.py:
  about: counts squares, not steps
  fails: [shortestWalk/shortest]
  mistake: off-by-one

walk_none_for_unreachable.py:
  about: falls off the end and returns None
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value

walk_zero_for_unreachable.py:
  about: returns E's entry in a table that starts as all zeros
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value

walk_infinity_for_unreachable.py:
  about: returns Dijkstra's initial infinity
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value

walk_wraps_round.py:
  about: relies on IndexError for the edges, so index -1 reaches the far side
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: wraps-round

walk_rows_columns_mixed.py:
  about: checks rows against the width and columns against the height
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: rows-columns-mixed

walk_diagonal_moves.py:
  about: moves to all eight neighbours
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: diagonal-moves

walk_missing_direction.py:
  about: lists up twice and left not at all
  fails: [shortestWalk/shortest]
  mistake: missing-direction

walk_starts_at_origin.py:
  about: starts in the top left corner, wherever S is
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: starts-at-origin

walk_end_not_walkable.py:
  about: steps only onto dots, so it always returns -1
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: end-not-walkable

walk_marks_late.py:
  about: marks squares as they leave the queue and does not skip those already marked
  fails: [shortestWalk/efficient]
  mistake: marks-late

walk_never_marks.py:
  about: keeps no visited set, so it never ends without a route and blows up even in a long corridor
  fails: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/shortest]
  mistake: never-marks

walk_every_route.py:
  about: lists the length of every route and takes the least
  fails: [shortestWalk/efficient]
  mistake: every-route

walk_global_seen.py:
  about: a module-level seen set is never emptied
  fails: [shortestWalk/repeatable]
  mistake: global-state

walk_mutable_default.py:
  about: a helper's default visited=[] lasts from call to call
  fails: [shortestWalk/repeatable]
  mistake: mutable-default

walk_memoised_dfs.py:
  about: remembers distances worked out while the current route blocked some squares
  fails: [shortestWalk/shortest]
  mistake: memoised-dfs

walk_constant.py:
  about: always returns -1
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: other

walk_only_knows_examples.py:
  about: looks the two examples up, and otherwise returns 0
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: other

walk_step_cap.py:
  about: gives up after 200 rings
  fails: [shortestWalk/shortest]
  mistake: other

walk_inadmissible_a_star.py:
  about: A* with the Manhattan distance weighted by 1.2
  fails: [shortestWalk/shortest]
  mistake: greedy

walk_a_star_never_updates.py:
  about: A* that keeps the first distance found for a square
  fails: [shortestWalk/shortest]
  mistake: other

walk_bidirectional_stops_early.py:
  about: runs A* from both ends and stops at the first square that both have reached
  fails: [shortestWalk/shortest]
  mistake: first-route
  may_be_unnamed: true

walk_too_few_sweeps.py:
  about: relaxes the whole table only rows + columns times
  fails: [shortestWalk/shortest]
  mistake: other

walk_one_row.py:
  about: a special case for one row gives a negative answer when E is left of S
  fails: [shortestWalk/shortest]
  mistake: other

walk_one_column.py:
  about: assumes that a square on the left edge has one to its right
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: off-the-edge  # first labelled `other`

walk_cache_ignores_corn.py:
  about: caches answers by size and the places of S and E, but not by the corn
  fails: [shortestWalk/repeatable]
  mistake: global-state

walk_keys_collide.py:
  about: joins row and column digits for a key, so (1, 11) and (11, 1) are one square
  fails: [shortestWalk/shortest]
  mistake: other

walk_queue_size_limit.py:
  about: a deque with maxlen=20 drops squares when a ring is wide
  fails: [shortestWalk/shortest]
  mistake: other
