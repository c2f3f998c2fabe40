"""Rules on cages and other sets of cells."""
