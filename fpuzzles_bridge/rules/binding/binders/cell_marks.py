"""What rules on the marks in single cells share."""

from fpuzzles_bridge.rules.binding.registry import Rule, require
from fpuzzles_bridge.rules.shapes.figure import Figure, alike, parts_of

CELL_FORMS = ("cell", "region", "diamond")
CELL_RIDES = ("line", "cage", "thermometer", "diagonal")
"""The marks on whose cells such a rule may lie besides their own."""


def is_plain(figure: Figure) -> bool:
    """Text or small arrows in a cell need a rule of their own."""
    return not figure.text and figure.qualities.isdisjoint(("inward", "outward"))


def plain_circles(rule: Rule) -> list[Figure]:
    """The empty circles in cells that belong to no other clue. They must all look alike."""
    ledger = rule.ledger
    parts = parts_of(ledger.figures)
    circles = [
        figure
        for figure in ledger.figures
        if figure.form == "circle" and figure not in parts
        if not (figure.text or figure.native or figure.flaw)
    ]
    is_uniform = all(alike(circle.colour, circles[0].colour) for circle in circles)
    require(
        is_uniform, "the circles are of several kinds, and the text does not say which it means"
    )
    return circles
