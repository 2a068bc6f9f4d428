# These solutions are model-written, and the verdicts model-labelled.
heads_for_the_goal.py:
  fails: [shortest_path/shortest]
  mistake: heads-for-the-goal
names_collide.py:
  fails: [shortest_path/shortest]
  mistake: names-collide
shallow_copy.py:
  fails: [shortest_path/maze-unchanged]
  mistake: shallow-copy
stack_for_queue.py:
  fails: [shortest_path/shortest]
  mistake: stack-for-queue
start_is_goal.py:
  fails: [shortest_path/shortest]
  mistake: start-is-goal
