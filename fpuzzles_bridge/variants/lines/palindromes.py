"""Palindromes."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.draw.looks.pieces import GREY
from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_open_line
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Palindrome(Line, frozen=True, tag="palindrome"):
    """The digits read the same from either end."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the palindrome from {self.cells[0]} has {{x}} at {{a}} but {{y}} at {{b}}"
        yield each_pair("palindrome-mismatch", scope.value, self.mirrored(), equal(X, Y), say)


add_line(Palindrome, "palindrome", GREY, 16)


add_wordings(
    __name__,
    r"""
name palindrome
    called palindrome
    means palindrome on line
part both-ways
    [both | whether] [read] (forward and/or/as [it] backward | backward and/or/as [it] forward | back and forth)
    [direction] [move/start/read] [in/from] both/either/each direction/end/side [<of-line>]
    regardless [of] [that] direction/end [it be read [in/from] | you read it [in/from] | you start [from]]
    (if reverse | if read backward | backward)
    from 1 end as from other
    in both forward and backward direction | [from] left to right and right to left

rule palindrome
    means (palindrome it)
    means (all (mirrors it) (same this))
    on line
say palindrome: Digits on {marks} read the same in both directions.

# What a palindrome of two or three cells comes to.
phrase ends-alike
    [2] digit in/at (both | 2 | each/either | opposite) tip/end [<of-line>] be same/equal <pause>
    2 digit in 2 cell <mark> be same/equal <pause>
rule palindrome
    needs ends-alike
    awaits name
    on line
""",  # noqa: E501
)


bind_open_line(Palindrome)


def examples() -> list[Example]:
    return [Example(Palindrome(at("r1c1 r1c2 r2c3 r3c3")), "1331", {"palindrome-mismatch": "1..2"})]
