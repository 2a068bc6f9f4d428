# The rules that each file must fail. A file that is not listed must fail at least one.
longest_way_round.py:
  about: finds the longest route, which differs only where there is a loop
  fails: [farthest/correct]
