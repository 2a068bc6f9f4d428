# These solutions are model-written, and the verdicts model-labelled.
counts_squares_twice.py:
  fails: [regions/sizes]
  mistake: counts-squares-twice
drops_equal_sizes.py:
  fails: [regions/sizes]
  mistake: drops-equal-sizes
drops_single_squares.py:
  fails: [regions/sizes]
  mistake: drops-single-squares
misses_one_corner.py:
  fails: [regions/sizes]
  mistake: misses-one-corner
sides_only.py:
  fails: [regions/sizes]
  mistake: sides-only
wraps_round.py:
  fails: [regions/sizes]
  mistake: wraps-round
