"""Palindromes."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.bases import Line


class Palindrome(Line, frozen=True, tag="palindrome"):
    """The digits read the same from either end."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the palindrome from {self.cells[0]} has {{x}} at {{a}} but {{y}} at {{b}}"
        yield each_pair("palindrome-mismatch", scope.value, self.mirrored(), equal(X, Y), say)
