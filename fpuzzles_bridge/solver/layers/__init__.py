"""The variables of each sort of layer, and the clauses that give it its shape."""
