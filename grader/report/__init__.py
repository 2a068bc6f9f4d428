"""Every output, each drawn from Results alone."""
