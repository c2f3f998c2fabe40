"""Clones."""

from collections import Counter
from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import GREY, shaded
from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.areas import AREA_FORMS, Area, areas, shape_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits


class Clone(Constraint, frozen=True, tag="clone"):
    """Each cell holds the same digit as the one at its place in `twins`."""

    twins: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(len(self.cells) == len(self.twins), "has two parts of different sizes")

    @property
    def involved(self) -> Cells:
        return self.cells + self.twins

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = list(zip(self.cells, self.twins, strict=True))
        say = "{a} holds {x}, but its clone {b} holds {y}"
        yield each_pair("clone-mismatch", scope.digit, pairs, equal(X, Y), say)


def _paint_clone(clone: Clone, grid: Grid, colour: str) -> Iterator[Drawing]:
    """Paler than the grey of lines and of odd and even cells, which must show on it."""
    return shaded(clone, grid, f"{colour}80" if colour == GREY[1] else colour)


add_look(Clone, "clone", "two grey areas of one shape", _paint_clone, form="region", colour=GREY)


add_wordings(
    __name__,
    r"""
name clone
    called clone
    called exact/same clone
    means clone on region, cage, cell
group mark
    <determined> (<colours> | coloured {quality=shaded}) domino {form=region} <detail>*
phrase cloned
    have same digit in same arrangement/position/order [,] (without | with no) rotation/reflection [or rotation/reflection]
    [digit] appear in same position/order in/for each [copy of] clone
    [be] [exact/same] clone of each other
    [have] [exact/exactly] same digit [,] in [exact/exactly] same [relative] position/place/order/orientation [[,] as each other]
    have exactly same arrangement of digit
    \( [ie] same digit in same [relative] position/place \)
    be same and in same position in each clone
    [each] digit appear/be in same [relative] position in each [of] [<~count>] [<~colours> | coloured] region/clone
    be [exact/same] copy/clone of each other
    digit/cell in (attached | same [relative]) position/place/cell [in/of <mark>] (be same/equal | have same digit | equal)
    (have | with) same digit in (attached | same) [relative] position/cell/place
    same digit (appear/be | be place) in (attached | same) [relative] position/cell/place
    same position in <mark> have same digit
    have same digit (at/in same position | in same order) in <~mark>
    have same digit in same arrangement/configuration/pattern/layout
    have same arrangement/configuration/pattern/layout of digit
rule clone
    needs cloned
    on region, cage, cell
say clone: {plural} of the same shape hold the same digits in the same positions.
phrase are-clones
    be clone <pause>
rule clone
    needs cloned same-shape
    needs same-shape identical
    needs same-shape are-clones
    allows cloned
    on region, cage, cell
rule clone
    needs identical
    awaits name
    on region, cage, cell
phrase same-digits
    have same digit <pause>
rule clone
    needs same-digits same-shape
    awaits name
    on cell, region, cage
phrase identical
    be same <pause>
make setting
    (of | that be | with) same shape/colour | of same shape/size and colour/shape => (fact same-shape)
""",  # noqa: E501
)


@binds(Clone, *AREA_FORMS, rides=("cage",))
def _bind_clone(rule: Rule) -> None:
    """Areas pair up within their colour where every colour has several, and else by shape."""
    ways = (
        way
        for steps in (ORTHOGONAL, KING)
        for way in _twins(areas(rule.figures, rule, steps=steps))
    )
    paired = next((way for way in ways if all(len(twins) > 1 for twins in way)), [])
    require(paired, "an area has no other of the same shape")
    for (first, figures), *twins in paired:
        for cells, others in twins:
            rule.add(Clone(tuple(sorted(first)), tuple(sorted(cells))), *figures, *others)


def _twins(found: list[Area]) -> Iterator[list[list[Area]]]:
    found = _without_undercoat(found)
    yield list(grouped(found, lambda area: (area[1][0].colours, shape_of(area[0]))).values())
    by_shape = list(grouped(found, lambda area: shape_of(area[0])).values())
    if all(len(twins) == 2 for twins in by_shape):
        yield by_shape


def _without_undercoat(found: list[Area]) -> list[Area]:
    """Leave out a colour that only lies beneath all the others."""
    layers = grouped(found, lambda area: area[1][0].colour)
    coats = Counter(cell for cells, _ in found for cell in cells)
    if min(coats.values()) > 1:
        for colour, layer in layers.items():
            if sum(len(cells) for cells, _ in layer) == len(coats):
                return [area for area in found if area[1][0].colour != colour]
    return found


add_traits(Clone, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [Example(Clone(at("r1c1 r1c2"), at("r3c3 r3c4")), "1212", {"clone-mismatch": "1221"})]
