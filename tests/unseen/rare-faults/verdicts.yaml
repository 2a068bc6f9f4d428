# The solutions in this folder are model-written and the verdicts model-labelled.
# A wrong file defines one problem and is judged on that problem alone.
# Grids in `about` are rows joined by "/", with # for a wall; points are (x,y).

# Right
lazy_generators.py: {}
mutual_recursion.py: {}
callable_objects.py: {}
exception_on_success.py: {}
paints_a_deep_copy.py: {}
shuffled_neighbours.py: {}
tuple_path_float_steps.py: {}
lambdas_and_bitboards.py: {}
chatty_with_demo.py: {}
globals_reset_each_call.py: {}
own_names_and_error_class.py: {}
full_bellman_ford.py: {}
decorated_functions.py: {}
nearest_neighbour_first.py: {}
list_defaults_never_changed.py: {}
typed_with_dataclasses.py: {}
searches_backwards.py: {}
hashable_point_subclass.py: {}
cached_by_contents.py: {}
redefined_with_self_tests.py: {}

# Wrong: the listed mistakes
only_p_checked.py:
  about: "checks p for a wall but not q"
  fails: [maze_path/wall-raises]
  mistake: one-end-checked
error_handed_back.py:
  about: "catches its own ValueError and returns it"
  fails: [maze_path/wall-raises]
  mistake: returns-error
given_path_dropped.py:
  about: "overwrites the given path with an empty list"
  fails: [maze_path/extends-path]
  mistake: ignores-path
shared_default_list.py:
  about: "the default path=[] keeps the last route"
  fails: [maze_path/repeatable]
  mistake: mutable-default
returns_inside_loop.py:
  about: "returns whatever the first unvisited neighbour gives"
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: first-neighbour-only
only_no_turning_back.py:
  about: "avoids only the square it came from, so it circles any loop"
  fails: [maze_path/finds-path, maze_path/no-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: previous-square-only
shallow_copy_painted.py:
  about: "blocks squares on a copy that shares its rows with M"
  fails: [maze_path/maze-unchanged]
  mistake: paints-maze
explicit_stack.py:
  about: "backtracks with a while loop"
  fails: [maze_path/recursive]
  mistake: no-recursion
dead_ends_kept.py:
  about: "grows one shared list with += and never takes a step back"
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: never-undoes
empty_list_for_no_path.py:
  about: "returns [] for None, also when the given path cuts q off"
  fails: [maze_path/no-path, maze_path/extends-path]
  mistake: wrong-no-path-value
begins_at_maze_start.py:
  about: "starts from M.start when no path is given"
  fails: [maze_path/finds-path, maze_path/no-path]
  may_lose: [maze_path/recursive]
  mistake: uses-start-or-goal
dist_counts_squares.py:
  about: "counts squares, not steps"
  fails: [dist/distance]
  mistake: off-by-one
dist_through_walls.py:
  about: "returns the Manhattan distance"
  fails: [dist/distance]
  mistake: manhattan
detour_there_only.py:
  about: "counts the way to x but not the way back"
  fails: [maze_detour_dist/detour]
  mistake: one-way-detour
detour_skips_own_square.py:
  about: "never tests x itself, so gives 2 when x is on the route (unless x is p)"
  fails: [maze_detour_dist/detour]
  mistake: x-on-route
pops_newest_square.py:
  about: "pops from the end it appends to"
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue
closest_to_exit_first.py:
  about: "always expands the square nearest to E in a straight line"
  fails: [shortestWalk/shortest]
  mistake: greedy
index_error_as_edge.py:
  about: "relies on IndexError for the edges, so index -1 wraps round"
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: wraps-round
marked_when_served.py:
  about: "marks squares as they leave the queue and does not skip those already marked"
  fails: [shortestWalk/efficient]
  mistake: marks-late
remembered_recursion.py:
  about: "memoises distances that depend on the route being tried"
  fails: [shortestWalk/shortest]
  mistake: memoised-dfs
infinity_when_cut_off.py:
  about: "returns infinity for -1"
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value
module_level_seen.py:
  about: "the set of explored squares is never cleared"
  fails: [shortestWalk/repeatable]
  mistake: global-state

# Wrong: on few inputs
point_labels_run_together.py:
  about: "(1,11) and (11,1) share the label 111; in a 12x12 maze free only from (11,1) along to (1,1) and down to (1,11), it finds no path between those ends"
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: other
same_square_before_wall_check.py:
  about: "answers p == q before checking for walls; on MazeExample1 with p = q = (0,0) it returns [p]"
  fails: [maze_path/wall-raises]
  mistake: no-wall-check  # first labelled `other`
depth_guard_too_low.py:
  about: "gives up beyond 225 steps; on a borderless 21x21 snake (even rows free, joined at alternate ends, right first) the 240 steps from (0,0) to (20,20) give None"
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: other
finished_path_not_noticed.py:
  about: "misses a given path that already ends at q; on Maze(2,1) with p (0,0), q (1,0) and path [p, q] it returns None"
  fails: [maze_path/extends-path]
  mistake: other
first_square_not_compared.py:
  about: "the repeat check stops short of path[0], so a loop can lead back through p; on Maze(3,3) from (1,1) to (0,2) it visits p twice"
  fails: [maze_path/finds-path, maze_path/extends-path]
  may_lose: [maze_path/recursive]
  mistake: other
failures_cached_without_path.py:
  about: "remembers failures without the given path; on Maze(3,1) from (1,0) to (2,0), a call with path [(1,0), (0,0)] makes the next call, with no path, return None"
  fails: [maze_path/repeatable]
  mistake: global-state
dist_corridor_shortcut.py:
  about: "the same-row shortcut skips the last square between the ends; on #####/#...#/#.#.#/#.#.#/##### from (3,3) to (1,3) it gives 2, not 6"
  fails: [dist/distance]
  mistake: other
detour_square_numbers_clash.py:
  about: "10*y + x confuses squares in mazes wider than 10; on ###############/#.............#/#.#.###.#######/#.#.#.#.#.....#/#.###.#####.#.#/#.......#...#.#/#.#.#####.#####/#.#.......#...#/#.###.#####.###/#...#.........#/############### with p (1,9), q (10,5), x (11,5) it gives 0, not 2"
  fails: [maze_detour_dist/detour]
  mistake: other
detour_round_trip_halved.py:
  about: "counts the trip one way when p == q; on #####/#...#/##### with p = q = (1,1), x (2,1) it gives 1, not 2"
  fails: [maze_detour_dist/detour]
  mistake: coinciding-points
cell_names_run_together.py:
  about: "row 1, column 11 and row 11, column 1 share a name; on ................S/................./.....#.....##..../..#....#.......#./................./...#.....#......./......#..#......./.............#.../................./.............#.../.......#........./#E......#........ it gives -1, not 26"
  fails: [shortestWalk/shortest]
  mistake: other
big_number_too_small.py:
  about: "200 stands for infinity, so routes of 200 steps or more look unreachable; on S.................../###################./..................../.###################/..................../###################./..................../.###################/..................../###################./..................../.###################/..................../###################./..................../.###################/..................../###################./..................../E################### it gives -1, not 209"
  fails: [shortestWalk/shortest]
  mistake: other
a_star_never_improves.py:
  about: "A* that fixes a square's cost when first seen; on ....##E/S...... it gives 9, not 7"
  fails: [shortestWalk/shortest]
  mistake: other
too_few_sweeps.py:
  about: "stops relaxing after rows + columns sweeps, too few for a very twisty route; on ......#.#....###..../.#.##.....##..#..#.#/..#..####...#.####../#...#....#.#.......#/.##.#E#.#...###.###./..#..#..##.#...#..../#..#.#.#...#.#...##./#.#..#.#.##...###.../...#.#.#....##....#./.#.#.#..#.##...#.#.#/.##..#.#..#..#..#.../....#..#.##.#.##..#./.#.#.#..#...#....#S./#..#..#.#.#.#.#.#.#./..#.#...#..##..#...#/#.#...#..#...#..##../..######.#.#.##.#.#./.#....#..#.#..#...#./...##..#.#.###.##.#./.#...#...#.......... it gives -1, not 149"
  fails: [shortestWalk/shortest]
  mistake: other
corner_not_entered_from_below.py:
  about: "tests > 0 for >= 0, so never steps up into the top left square; on E/S it gives -1, not 1"
  fails: [shortestWalk/shortest]
  mistake: edge-off-limits  # first labelled `other`
twin_rows_confused.py:
  about: "numbers rows with maze.index, so a repeated row loses its corn; on .#./.../..S/..#/.../.#./.E. it gives 5, not 7, and on #/E/#/S/# 2, not -1"
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: other
stops_when_exit_settles.py:
  about: "stops relaxing once one round leaves E unchanged; on .#..S./...#../.#...#/E#.#../....../..#.## it gives 9, not 7"
  fails: [shortestWalk/shortest]
  mistake: other
cache_forgets_the_shape.py:
  about: "caches by the joined rows, losing the shape; after S..E (3), S./.E also gives 3, not 2"
  fails: [shortestWalk/repeatable]
  mistake: global-state
bounded_queue_overflows.py:
  about: "a deque with maxlen 30 drops squares when a ring is large; on ......E............./......#...........#./...#..........#..#.#/.#......#......#..../...........#.....#../...#............#.../........#.........../..................../....#..S............/..................../..................../..................../.........#........../................#.../..................../..#.......#........./..................../....#.............../..#...#............./.................#.. it gives -1, not 9"
  fails: [shortestWalk/shortest]
  mistake: other
