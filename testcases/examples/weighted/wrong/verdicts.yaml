# These solutions are model-written, and the verdicts model-labelled.
end_is_free.py:
  fails: [cheapest/cheapest]
  mistake: end-is-free
estimate_too_high.py:
  fails: [cheapest/cheapest]
  mistake: estimate-too-high
first_come_first_served.py:
  fails: [cheapest/cheapest]
  mistake: first-come-first-served
orders_by_the_last_step.py:
  fails: [cheapest/cheapest]
  mistake: orders-by-the-last-step
small_infinity.py:
  fails: [cheapest/cheapest]
  mistake: small-infinity
