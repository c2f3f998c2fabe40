"""Rules with more to find than digits: shadings, regions, changed values and lies."""
