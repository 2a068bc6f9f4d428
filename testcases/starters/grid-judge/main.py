# Read the grid from standard input, and print the fewest steps or "No solution".
# Write this file, or main.c, main.cpp or Main.java. Run `python check.pyz` to check it.

raise NotImplementedError
