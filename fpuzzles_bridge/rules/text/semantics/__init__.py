"""From the trees of a sentence's clauses to what they assert, in their context."""
