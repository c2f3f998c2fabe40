"""Likely rules for what the grammar left unread, as lines of a script."""
