"""Rules on clues outside the grid."""
