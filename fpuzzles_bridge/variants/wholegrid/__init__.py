"""Rules that hold all over the grid, or on its diagonals."""
