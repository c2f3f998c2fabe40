"""The ways in which a person finds a deduction, one module for each."""
