"""A script's draft, put on the puzzle and its reading."""
