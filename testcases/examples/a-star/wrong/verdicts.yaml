# These solutions are model-written, and the verdicts model-labelled.
estimate_too_high.py:
  fails: [find_route/shortest]
  may_lose: [find_route/looks-little]
  mistake: estimate-too-high
ignores_steps_so_far.py:
  fails: [find_route/shortest]
  may_lose: [find_route/looks-little]
  mistake: ignores-steps-so-far
keeps_the_first_way.py:
  fails: [find_route/shortest]
  mistake: keeps-the-first-way
no_estimate.py:
  fails: [find_route/looks-little]
  mistake: no-estimate
straight_line_estimate.py:
  fails: [find_route/looks-little]
  mistake: straight-line-estimate
