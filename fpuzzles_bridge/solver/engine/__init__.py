"""A problem as a formula in a running SAT engine. `session` is the way in."""
