"""Dutch flatmates."""

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.text.vocabulary import add_wordings


class Flatmates(GridRule, frozen=True, tag="flatmates"):
    """Each `digit` has `above` directly above it, or `below` directly below it, or both."""

    digit: int = 5
    above: int = 1
    below: int = 9


add_look(Flatmates, "Dutch flatmates")


add_wordings(
    __name__,
    r"""
name flatmates
    called dutch (flatmate | flat mate)
    means flatmates
part mate-above
    <number:above> [in cell] [directly/immediately/right] above [it]
part mate-below
    <number:below> [in cell] [directly/immediately/right] below/beneath/under/underneath [it]
phrase mates
    each/all <number:digit> [in grid] [either] have [either] <mate-above> [,] or [have] <mate-below> [[,/\(] or both]
    each/all <number:digit> [in grid] have [either] <mate-below> [,] or [have] <mate-above> [[,/\(] or both]
rule flatmates digit above below
    needs mates
    on nothing
say flatmates: Every {digit} has a {above} directly above it or a {below} directly below it.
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
""",  # noqa: E501
)


@binds(Flatmates)
def _bind_flatmates(rule: Rule) -> None:
    mates = Flatmates(**rule.fields(Flatmates))
    named = {mates.digit, mates.above, mates.below}
    require(named <= set(rule.grid.digits), "the grid lacks a digit that the rule names")
    rule.add(mates)


def examples() -> list[Example]:
    return [
        Example(
            Flatmates(digit=2, above=1, below=4),
            "324",
            {"no-flatmate": "421"},
            FOUR.column(1)[:3],
        )
    ]
