"""Figures that are put together only once the text shows that no other rule wants their parts."""

import math
from collections.abc import Sequence

from msgspec import structs

from fpuzzles_bridge.model.geometry import ORTHOGONAL
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.claims import Claim, forms_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.palette import LEAST_FIT, score
from fpuzzles_bridge.rules.binding.matching.selection import colour_words
from fpuzzles_bridge.rules.shapes.bulbs import thermometer
from fpuzzles_bridge.rules.shapes.figure import WHITE, Figure, bulbs_of, drawings_of, same_paint
from fpuzzles_bridge.rules.shapes.lines import with_ends
from fpuzzles_bridge.rules.shapes.places import grouped

_LEAST_BULB = 0.5
_LONGEST_SIGN = 0.6
_OFF_CENTRE = 0.15


def recast(claims: Sequence[Claim], ledger: Ledger) -> None:
    forms = forms_of(claims)
    if "thermometer" in forms:
        if any(claim.look and "circle-ends" in claim.look.qualities for claim in claims):
            ledger.figures = list(map(_between_circles, ledger.figures))
        _find_bulbs(claims, ledger)
    if any("inequality" in claim.binder.forms for claim in claims):
        _find_signs(ledger)
    if "cage" in forms and "text" not in forms and all(c.binder.reads != "text" for c in claims):
        _find_totals(ledger)


def _between_circles(figure: Figure) -> Figure:
    """A thermometer with a bulb at every end runs no way: it is a line between circles."""
    if figure.form != "thermometer" or figure.native or not (figure.flaw and figure.parts[1:]):
        return figure
    bare = structs.replace(figure, form="line", parts=(), flaw="")
    line = with_ends(bare, grouped(figure.parts, lambda bulb: bulb.cells[0]))
    return line if line.parts else figure


def _find_bulbs(claims: Sequence[Claim], ledger: Ledger) -> None:
    """A line that no rule wants is a thermometer, if one circle ends it and is on no other such.

    Where a rule is for circles, the bulb must be in the line's own colour.
    """
    drawn = [f for f in ledger.figures if not (f.native or f.faint or f.flaw or f.text)]
    lines = [f for f in drawn if f.form == "line" and not any(_may_want(c, f) for c in claims)]
    if not lines:
        return
    taken = set(bulbs_of(ledger.figures))
    circles = (f for f in drawn if f.form == "circle" and f.size >= _LEAST_BULB and f not in taken)
    in_cell = grouped(circles, lambda circle: circle.cells[0])
    on_line = {
        line: [c for cell in line.cells for c in in_cell.get(cell, ())[:2]] for line in lines
    }
    uses = grouped((bulb for bulbs in on_line.values() for bulb in bulbs), lambda bulb: bulb)
    is_wanted = any("circle" in (claim.mark.form, *claim.binder.forms) for claim in claims)
    found = {}
    for line, bulbs in on_line.items():
        ends = {end for piece in line.pieces for end in (piece[0], piece[-1])}
        if len(bulbs) != 1 or uses[bulbs[0]][1:] or bulbs[0].cells[0] not in ends:
            continue
        if not is_wanted or same_paint(bulbs[0].colour, line.colour):
            found[line] = thermometer(line, bulbs)
    if found:
        ledger.assume("a circle that ends a line with no other rule is a thermometer's bulb")
        ledger.figures = [found.get(figure, figure) for figure in ledger.figures]


def _may_want(claim: Claim, line: Figure) -> bool:
    if "line" not in (claim.mark.form, *claim.binder.forms[:1]):
        return False
    words = colour_words(claim.mark)
    return not words or any(score(line.colour, word) >= LEAST_FIT for word in words)


def _find_signs(ledger: Ledger) -> None:
    """A short arrow across an edge, which comes from no circle, is an inequality sign."""
    strokes = {d.id: d for d in ledger.puzzle.scene.drawings if isinstance(d, Stroke)}

    def as_sign(arrow: Figure) -> Figure:
        if arrow.form != "arrow" or arrow.native or arrow.parts or len(arrow.cells) != 2:
            return arrow
        points = strokes[arrow.drawings[0]].points
        step = arrow.cells[0].to(arrow.cells[1])
        if step not in ORTHOGONAL or math.dist(points[0], points[-1]) > _LONGEST_SIGN:
            return arrow
        return structs.replace(arrow, form="inequality", qualities=frozenset({"edge"}), flaw="")

    ledger.figures = list(map(as_sign, ledger.figures))


def _find_totals(ledger: Ledger) -> None:
    """A total may stand in a corner of any cell of its cage, if each number in the grid is one."""
    numbers = [f for f in ledger.figures if f.form == "text" and any(map(str.isdecimal, f.text))]
    if not numbers:
        return
    drawings = {drawing.id: drawing for drawing in ledger.puzzle.scene.drawings}
    cages = ((cell, f) for f in ledger.figures if f.form == "cage" for cell in f.cells)
    around = grouped(cages, lambda entry: entry[0])
    totals: dict[Figure, Figure] = {}
    for number in numbers:
        hosts = [cage for _, cage in around.get(number.cells[0], ())]
        is_placed = all(_is_in_corner(drawings[id_], number) for id_ in number.drawings)
        if len(hosts) != 1 or not is_placed or number.colour == WHITE:
            return
        cage = hosts[0]
        if cage in totals or cage.native or cage.text not in ("", number.text):
            return
        totals[cage] = structs.replace(cage, text=number.text, drawings=drawings_of((cage, number)))
    ledger.assume("a small number in a corner of any cell of a cage is that cage's clue")
    gone = set(numbers)
    ledger.figures = [totals.get(figure, figure) for figure in ledger.figures if figure not in gone]


def _is_in_corner(drawing: Drawing, number: Figure) -> bool:
    """A cage with no outline has its text in a corner too."""
    if not isinstance(drawing, Shape):
        return True
    offsets = (abs(a - b) for a, b in zip(drawing.centre, number.cells[0].centre, strict=True))
    return all(_OFF_CENTRE <= offset < 0.5 for offset in offsets)
