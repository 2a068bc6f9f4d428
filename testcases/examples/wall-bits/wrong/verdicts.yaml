# These solutions are model-written, and the verdicts model-labelled.
counts_cells.py:
  fails: [steps/shortest]
  mistake: counts-cells
only_south_and_east.py:
  fails: [steps/shortest]
  mistake: only-south-and-east
single_cell.py:
  fails: [steps/shortest]
  mistake: single-cell
stack_for_queue.py:
  fails: [steps/shortest]
  mistake: stack-for-queue
takes_it_for_square.py:
  fails: [steps/shortest, steps/unreachable]
  mistake: takes-it-for-square
