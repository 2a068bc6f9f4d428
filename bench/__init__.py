"""`make bench`: the grader beside pytest with Hypothesis, as ratios within one run."""
