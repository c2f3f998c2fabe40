"""Work in other processes, and what to do when memory runs out."""
