"""A puzzle's drawings as a script takes and makes them."""
