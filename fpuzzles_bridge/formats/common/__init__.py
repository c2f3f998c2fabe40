"""What the formats share: JSON, lz-string, lines of cells, and a puzzle while it is read."""
