# These submissions are model-written and the verdicts model-labelled, for the `mazes` assignment.
# Rules in neither `fails` nor `may_lose` must pass.
append_and_pop: {}
careful_with_checks: {}
helper_module: {}
long_hand: {}
numbered_rings: {}
tests_left_in: {}
as_published:
  about: the lecture's backtracking with p and q, which never raises ValueError
  fails: [maze_path/wall-raises]
  mistake: no-wall-check
default_path_list:
  about: path=[] keeps the first call's p
  fails: [maze_path/repeatable]
  mistake: mutable-default
every_route:
  about: lists the length of every route and takes the least
  fails: [shortestWalk/efficient]
  mistake: every-route
input_at_top_level:
  about: asks for a maze size between dist and maze_detour_dist; all four functions are right
  fails: [submission/loads]
misnamed_file:
  about: right, but the file is homework5.py
  fails: [submission/file-name]
no_wall_check_counts_squares:
  about: never raises ValueError, and dist counts squares; the detour is right given a right dist
  fails: [maze_path/wall-raises, dist/distance]
no_wall_check_none_for_unreachable:
  about: never raises ValueError, and shortestWalk returns None where there is no route
  fails: [maze_path/wall-raises, shortestWalk/unreachable]
notes_only: {status: missing}
stack_and_no_wall_check:
  about: pops from the right of the deque, and maze_path never raises ValueError
  fails: [shortestWalk/shortest, maze_path/wall-raises]
stack_and_one_way_detour:
  about: adds and removes at the front of the list, and counts the detour one way
  fails: [shortestWalk/shortest, maze_detour_dist/detour]
stack_for_queue:
  about: pops from the end of the list
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue
syntax_error:
  about: a colon is missing in maze_detour_dist; the other three functions are right
  fails: [submission/loads, maze_detour_dist/detour]
one_end_checked_wraps_round:
  about: checks only p for a wall, and index -1 takes the walk to the far side of the field
  fails: [maze_path/wall-raises, shortestWalk/shortest, shortestWalk/unreachable]
marks_late:
  about: marks squares as they leave the queue, without skipping those already marked
  fails: [shortestWalk/efficient]
  mistake: marks-late
