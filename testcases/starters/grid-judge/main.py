# Read the grid from standard input, and print the fewest steps or "No solution".
# Write this file, or main.c, or main.cpp. Run `python check.pyz` to see how you are doing.

raise NotImplementedError
