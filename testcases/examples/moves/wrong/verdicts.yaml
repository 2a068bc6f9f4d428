# These solutions are model-written, and the verdicts model-labelled.
empty_for_no_route.py:
  fails: [solve/no-route]
  mistake: empty-for-no-route
forgets_the_newlines.py:
  fails: [solve/shortest, solve/no-route]
  mistake: forgets-the-newlines
gives_up_on_long_routes.py:
  fails: [solve/shortest]
  mistake: gives-up-on-long-routes
moves_backwards.py:
  fails: [solve/shortest]
  mistake: moves-backwards
north_is_down.py:
  fails: [solve/shortest]
  mistake: north-is-down
stack_for_queue.py:
  fails: [solve/shortest]
  mistake: stack-for-queue
