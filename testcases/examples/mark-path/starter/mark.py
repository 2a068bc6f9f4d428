# Replace `raise NotImplementedError` with your own code.


def mark(grid, row, column):
    """Mark one path from here to E with *, and say whether there is one."""
    raise NotImplementedError
