"""Everything that is particular to mazes, in tables that an assignment names."""

HARNESS = "grader.mazes.harness"  # what a worker imports in order to build a call's arguments
