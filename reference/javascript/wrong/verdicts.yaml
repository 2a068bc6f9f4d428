# These solutions are model-written and the verdicts model-labelled, without sight of the cases.
pop_for_shift.js:
  about: Takes squares from the back of the queue, so the route it finds may be long.
  fails: [shortestWalk/shortest]
  mistake: stack-for-queue
counts_squares.js:
  about: Returns the number of squares on the route, one more than the steps.
  fails: [shortestWalk/shortest]
  mistake: off-by-one
infinity_for_unreachable.js:
  about: Returns Infinity where there is no route.
  fails: [shortestWalk/unreachable]
  mistake: wrong-unreachable-value
diagonal_moves.js:
  about: Steps to all eight neighbours, so it cuts corners and slips between corn.
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  mistake: diagonal-moves
never_goes_left.js:
  about: The loop over directions stops one short and leaves out left.
  fails: [shortestWalk/shortest]
  mistake: missing-direction
global_seen.js:
  about: The seen set is at the top level and is never cleared.
  fails: [shortestWalk/repeatable]
  mistake: global-state
marks_late.js:
  about: Marks squares as they leave the queue and does not skip those already marked.
  fails: [shortestWalk/efficient]
  mistake: marks-late
every_route.js:
  about: Backtracks through every route and keeps the shortest.
  fails: [shortestWalk/efficient]
  mistake: every-route
no_bounds_check.js:
  about: Throws TypeError when it looks above the first row or below the last.
  fails: [shortestWalk/shortest, shortestWalk/unreachable]
  may_lose: [shortestWalk/efficient]
  mistake: off-the-edge
endless_while_true.js:
  about: Takes an empty array to be falsy, so it loops for ever where there is no route.
  fails: [shortestWalk/unreachable]
  may_lose: [shortestWalk/efficient]
  mistake: other
runaway_recursion.js:
  about: Recurses with no record of visits and overflows the stack unless S is boxed in.
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: never-marks
exits_the_process.js:
  about: Calls process.exit(1) where there is no route.
  fails: [shortestWalk/unreachable]
  may_lose: [shortestWalk/efficient]
  mistake: other
syntax_error.js:
  about: A closing parenthesis is missing, so the file does not load.
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient, shortestWalk/repeatable]
  mistake: other
array_grows_for_ever.js:
  about: Never checks its trail, so the queue grows until its own limit throws at about 2 GB.
  fails: [shortestWalk/shortest, shortestWalk/unreachable, shortestWalk/efficient]
  may_lose: [shortestWalk/repeatable]
  mistake: never-marks
