"""X-sums."""

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import framed_number
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.binding.outside_rules import bind_clue
from fpuzzles_bridge.rules.text.vocabulary import add_wordings


class XSum(OutsideClue, frozen=True, tag="x-sum"):
    """The first X digits sum to the clue, where X is the first digit."""


add_look(
    XSum,
    "X-sum",
    "a number outside, in a circle",
    framed_number(rounded=True),
    form="clue",
    colour=BLACK,
)


add_wordings(
    __name__,
    r"""
name x-sum
    called x sum
    means x-sum on outside clue

phrase first-sum
    [equal] sum [of] (first/closest x/n | x/n first/closest) digit/cell
phrase x-counts
    \( have (x/n | [that/this] first digit/cell) \)
rule x-sum
    needs first-sum
    allows view
    awaits x-is-first
    on outside clue, outside circle, outside square
aside first-is-x
    needs x-is-first
    allows view
    on anywhere
    after x-sum numbered-room
rule x-sum
    needs first-sum x-is-first
    allows view x-counts
    on outside clue, outside circle, outside square
say x-sum: A circled clue outside the grid gives the sum of the first X digits in that row or column, where X is the first digit.
""",  # noqa: E501
)


bind_clue(XSum)


def examples() -> list[Example]:
    return [Example(XSum(FOUR.row(2)[::-1], Cell(2, 5), 6), "2413", {"x-sum-wrong": "23.."})]
