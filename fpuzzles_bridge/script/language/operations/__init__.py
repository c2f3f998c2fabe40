"""What operators, calls and loops do to values, known or not."""
