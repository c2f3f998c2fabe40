"""Grids, pencil marks and layers as people type them, and a puzzle as plain text."""
