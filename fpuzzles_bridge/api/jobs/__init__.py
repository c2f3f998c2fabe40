"""One module for each exported function that answers a question on a puzzle."""
