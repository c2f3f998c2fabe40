"""The words that a script can use on a puzzle."""
