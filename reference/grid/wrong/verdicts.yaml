# These solutions are model-written and the verdicts model-labelled, without sight of the cases.
missing_colon.py:
  about: An if has no colon, so the file does not compile.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
crashes_reading_rows.py:
  about: Converts each character of a row, spaces too, and always raises ValueError.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
hangs_when_sealed.py:
  about: Waits for the reached set to empty, so it loops for ever where there is no route.
  fails: [grid/unreachable]
  mistake: other
counts_squares.py:
  about: Prints the number of squares on the route, one more than the steps.
  fails: [grid/shortest]
  mistake: off-by-one
only_right_and_down.py:
  about: Fills a table from above and from the left, missing routes that go up or left.
  fails: [grid/shortest]
  mistake: missing-direction
prints_minus_one.py:
  about: Prints -1 where there is no route.
  fails: [grid/unreachable]
  mistake: wrong-unreachable-value
missing_semicolon.c:
  about: A semicolon is missing, so the file does not compile.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
scanf_without_ampersand.c:
  about: Passes scanf a value for an address and always dies of a segmentation fault.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
hangs_on_queue_front.c:
  about: Never advances the front of the queue, so it always hangs.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
first_route_found.c:
  about: Prints the length of the first route that depth-first search finds.
  fails: [grid/shortest]
  mistake: first-route
never_unmarks.c:
  about: Keeps the best length but never un-marks, so early routes block shorter ones.
  fails: [grid/shortest]
  mistake: first-route
diagonal_moves.c:
  about: Steps to all eight neighbours, so it cuts corners and slips between obstacles.
  fails: [grid/shortest, grid/unreachable]
  mistake: diagonal-moves
pop_returns_nothing.cpp:
  about: Uses the result of the queue's pop, which is void, so the file does not compile.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
crashes_on_empty_queue.cpp:
  about: Reads from an empty queue where there is no route and aborts with out_of_range.
  fails: [grid/unreachable]
  mistake: other
hangs_flag_never_reset.cpp:
  about: Never clears its changed flag, so it always hangs.
  fails: [grid/shortest]
  may_lose: [grid/unreachable]
  mistake: other
stack_for_queue.cpp:
  about: Takes squares from the back of the queue, so the route it finds may be long.
  fails: [grid/shortest]
  mistake: stack-for-queue
prints_no_path.cpp:
  about: Prints "No path" in place of "No solution".
  fails: [grid/unreachable]
  mistake: wrong-unreachable-value
never_goes_up.cpp:
  about: Tries down twice and never up.
  fails: [grid/shortest]
  mistake: missing-direction
