"""The built-in functions and methods."""
