"""Runs student code in another process and brings back plain data."""
