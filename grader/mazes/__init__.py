"""Everything that is particular to mazes, in tables that an assignment names."""
