"""The terms in which every rule is said, and the evaluator that judges a grid by them."""
