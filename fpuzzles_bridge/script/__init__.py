"""The rule language, its words, and puzzles to and from it. See docs/reference/scripts.md."""
