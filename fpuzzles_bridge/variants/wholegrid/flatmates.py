"""Dutch flatmates: every 5 has a 1 above it or a 9 below it."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, implies
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import DOWN, UP
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Flatmates(GridRule, frozen=True, tag="flatmates"):
    """Each `digit` has `above` directly above it, or `below` directly below it, or both."""

    digit: int = 5
    above: int = 1
    below: int = 9

    def parts(self, scope: Scope) -> Iterator[Part]:
        lacks = f"neither {self.above} above it nor {self.below} below it"
        for cell in scope.grid.cells:
            mates = {cell.moved(UP): self.above, cell.moved(DOWN): self.below}
            found = [scope.holds(at, mate) for at, mate in mates.items() if at in scope.grid]
            rule = implies(scope.holds(cell, self.digit), any_of(found))
            yield Part(rule, "no-flatmate", (cell,), f"{self.digit} at {cell} has {lacks}")


add_look(Flatmates, "Dutch flatmates")  # Nothing is drawn, so the look is only a name.

add_wordings(
    __name__,
    r"""
# The name alone stands for the usual digits.
name flatmates
    called dutch (flatmate | flat mate)
    means flatmates

# The rule spelled out, with any digits.
part mate-above
    <number:above> [in cell] [directly/immediately/right] above [it]
part mate-below
    <number:below> [in cell] [directly/immediately/right] below/beneath/under/underneath [it]
part or-both-mates
    [,/\(] or both
part each-lodger
    each/all <number:digit> [in grid]
phrase mates
    <each-lodger> [either] have [either] <mate-above> [,] or [have] <mate-below> [<or-both-mates>]
    <each-lodger> have [either] <mate-below> [,] or [have] <mate-above> [<or-both-mates>]
rule flatmates digit above below
    needs mates
    on nothing

# The sentence that is written for it.
say flatmates: Every {digit} has a {above} directly above it or a {below} directly below it.

# What setters often add, and what changes nothing.
phrase mates-again
    it may have both [[,] but it (not necessarily | not need) [have] both]
aside mates-again
    needs mates-again
    on anywhere
    after flatmates
phrase mates-named
    [all] 5 live in dutch flat
aside mates-named
    needs mates-named
    on anywhere
    awaits mates
""",
)


@binds(Flatmates)
def _bind_flatmates(rule: Rule) -> None:
    mates = Flatmates(**rule.fields(Flatmates))
    named = {mates.digit, mates.above, mates.below}
    require(named <= set(rule.grid.digits), "the grid lacks a digit that the rule names")
    rule.add(mates)


def examples() -> list[Example]:
    mates = Flatmates(digit=2, above=1, below=4)
    return [Example(mates, holds="324", breaks={"no-flatmate": "421"}, at=FOUR.column(1)[:3])]
