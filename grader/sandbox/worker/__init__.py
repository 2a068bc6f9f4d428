"""The far side of the boundary. It gets inputs only, and nothing it says is trusted."""
