"""Lunchboxes: sandwich sums within a cage."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.draw.looks.pieces import centres
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Part, no_repeats, written_sum
from fpuzzles_bridge.logic.patterns import Enclosed
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, apply, equal
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.rules.binding.binders.cage_rules import repeats_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, number_of, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits


class Lunchbox(Line, frozen=True, tag="lunchbox"):
    """No digit repeats, and those that lie between the least and the greatest sum to `total`."""

    total: int = 0

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what = min(self.cells, self.cells[::-1]), f"the lunchbox at {min(self.cells)}"
        digits = scope.digits_in(cells)
        ends = apply("min", digits), apply("max", digits)
        crusts = tuple(any_of(equal(digit, end) for end in ends) for digit in digits)

        def fault(board: Board) -> str:
            places = [place for place, crust in enumerate(crusts) if board.truth(crust)]
            if len(places) != 2:
                return f"{what} cannot have {self.total} between one least and one greatest digit"
            made = written_sum(board, cells[places[0] + 1 : places[1]], self.total)
            return f"the filling of {what} sums to {made}, not {self.total}"

        yield no_repeats("cage-repeat", scope.digit, cells, f"in {what}")
        filling = Enclosed(scope.values_in(cells), crusts)
        yield Part(equal(filling, self.total), "lunchbox-sum", self.cells, fault)


def _course(cells: Cells) -> Cells:
    """The cells from end to end, if they make one strip that never touches itself; else none."""
    near = {a: [b for b in map(a.moved, ORTHOGONAL) if b in cells] for a in cells}
    course = sorted(cell for cell in near if len(near[cell]) == 1)[:1]
    while course and len(onward := set(near[course[-1]]).difference(course[-2:-1])) == 1:
        course += onward
    return tuple(course) if len(course) == len(cells) else ()


def _paint_lunchbox(box: Lunchbox, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A line shows the order of the cells where the outline does not."""
    yield cage(box.cells, box.total, colour, True)
    if _course(box.cells) not in (box.cells, box.cells[::-1]):
        yield Stroke(centres(box.cells), colour, 2)


add_look(
    Lunchbox,
    "lunchbox",
    "a teal cage, one cell wide, with the sum in the corner",
    _paint_lunchbox,
    form="cage",
    colour=("teal", "#008080"),
)


add_wordings(
    __name__,
    r"""
name lunchbox
    called lunchbox | lunch box
    means lunchbox on cage
part own-crusts
    [that] [be] [lie/place/sandwich] between (smallest [digit] and greatest | greatest [digit] and smallest) digit in/of (it | <the-cage>)
phrase lunch
    (digit/this | digit in it) <own-crusts> <sums-to> <cage-clue>
    <clue-of-cage> <equals> sum of digit <own-crusts>
rule lunchbox
    needs lunch
    allows unrepeated
    also distinct if:unrepeated
    on cage
say lunchbox: Digits in {marks} do not repeat, and the digits between the smallest and the greatest digit in it sum to the number in its corner.
""",  # noqa: E501
)


@binds_each(Lunchbox, "cage", values=["repeats"])
def _bind_lunchbox(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    course = _course(figure.cells)
    require(course, "it is not a strip with two ends, so the order of its cells is not clear")
    require(not repeats_in(figure, rule), "digits may repeat in it, so it may have several crusts")
    yield Lunchbox(course, number_of(figure))


add_traits(Lunchbox, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(
            Lunchbox(at("r1c1 r1c2 r2c2 r2c3"), total=3),
            "2134",
            {"lunchbox-sum": "3124", "cage-repeat": "1343"},
        )
    ]
