"""Palindromes."""

from fpuzzles_bridge.model.bases import Line


class Palindrome(Line, frozen=True, tag="palindrome"):
    """The digits read the same from either end."""
