"""A problem as its file defines it: the call, the rules, and how the file is loaded."""
