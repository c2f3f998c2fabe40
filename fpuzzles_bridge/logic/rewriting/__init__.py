"""Terms in the other forms that the solver and the formats need."""
