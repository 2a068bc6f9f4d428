"""A page that plays the generators and solvers, for a lecture."""
