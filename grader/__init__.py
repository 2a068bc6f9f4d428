"""An autograder for maze homework. The `grader` command is its public surface."""

__version__ = "0.1.0"
