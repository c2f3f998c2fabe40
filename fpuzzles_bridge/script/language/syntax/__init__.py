"""Each sort of node, turned once into a function of the frame."""
