"""The commands, with their arguments and flags."""
