# These solutions are model-written, and the verdicts model-labelled.
goes_on_after_success.py:
  fails: [mark/marks-path]
  mistake: goes-on-after-success
leaves_own_marks.py:
  fails: [mark/marks-path, mark/no-path]
  mistake: leaves-own-marks
marks_the_end.py:
  fails: [mark/marks-path]
  mistake: marks-the-end
never_unmarks.py:
  fails: [mark/marks-path, mark/no-path]
  mistake: never-unmarks
none_for_false.py:
  fails: [mark/no-path]
  mistake: none-for-false
wraps_round.py:
  fails: [mark/marks-path, mark/no-path]
  mistake: wraps-round
