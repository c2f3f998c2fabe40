"""What the binders of several variants share."""
