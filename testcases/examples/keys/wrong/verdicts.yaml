# These solutions are model-written, and the verdicts model-labelled.
any_key_opens.py:
  fails: [escape/shortest, escape/unreachable]
  mistake: any-key-opens
counts_keys.py:
  fails: [escape/shortest]
  mistake: counts-keys
key_used_up.py:
  fails: [escape/shortest]
  mistake: key-used-up
never_goes_back.py:
  fails: [escape/shortest]
  mistake: never-goes-back
second_key_cancels.py:
  fails: [escape/shortest]
  mistake: second-key-cancels
shares_keys.py:
  fails: [escape/shortest]
  mistake: shares-keys
