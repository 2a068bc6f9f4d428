# These solutions are model-written, and the verdicts model-labelled.
fixed_seed.py:
  fails: [generate/other-seeds]
  mistake: fixed-seed
ignores_the_seed.py:
  fails: [generate/same-seed]
  mistake: ignores-the-seed
start_not_marked.py:
  fails: [generate/perfect]
  mistake: start-not-marked
stops_at_a_dead_end.py:
  fails: [generate/perfect]
  mistake: stops-at-a-dead-end
width_for_height.py:
  fails: [generate/perfect]
  mistake: width-for-height
zero_is_no_seed.py:
  fails: [generate/same-seed]
  mistake: zero-is-no-seed
