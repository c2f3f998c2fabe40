"""What the writers share: what to draw and say, and what is lost on the way."""
