"""What the jobs work out beyond a solution: a code's grid, fixes, spare clues and steps."""
