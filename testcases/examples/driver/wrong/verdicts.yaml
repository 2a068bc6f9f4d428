# These solutions are model-written, and the verdicts model-labelled.
counts_squares.cpp:
  fails: [shortestWalk/shortest]
  mistake: off-by-one
off_the_edge.java:
  fails: [shortestWalk/shortest]
  may_lose: [shortestWalk/unreachable, shortestWalk/efficient]
  mistake: off-the-edge
stack_for_queue.java:
  fails: [shortestWalk/shortest]
  mistake: not-shortest
zero_for_no_route.java:
  fails: [shortestWalk/unreachable]
  mistake: wrong-no-path-value
