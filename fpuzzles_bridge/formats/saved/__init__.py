"""Our own JSON, and what follows from an edit to it."""
