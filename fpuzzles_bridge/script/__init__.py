"""The rule language, its words, and puzzles to and from it. docs/scripts.md is the manual."""
