"""Rules on marks in cells, on edges and on corners."""
