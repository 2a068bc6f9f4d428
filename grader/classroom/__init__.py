"""Grading a whole class into a folder, and keeping that folder up to date."""
