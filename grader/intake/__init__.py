"""From what was handed in, however it was packed, to one Submission for each student."""
