"""Cells that allow only some digits."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.parts import Part, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among
from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing, Shape
from fpuzzles_bridge.rules.binding.binders.cell_marks import CELL_FORMS, CELL_RIDES
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, digits_in, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Candidates(CellRule, frozen=True, tag="candidates"):
    """The digit is one of `digits`."""

    digits: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        digit = scope.digit(self.cell)
        say = f"{self.cell} holds {{x}}, but must be one of {' '.join(map(str, self.digits))}"
        yield Part(
            among(digit, self.digits), "not-a-candidate", self.cells, with_number(digit, say)
        )


def _paint_candidates(mark: Candidates, grid: Grid, colour: str) -> Iterator[Drawing]:
    text = (" " if grid.digits[-1] > 9 else "").join(map(str, mark.digits))
    size = min(16, 90 // max(1, len(text)))
    yield Shape(mark.cell.centre, text=text, text_colour=colour, font_size=max(size, 6))


add_look(
    Candidates,
    "candidates",
    "small digits in a cell",
    _paint_candidates,
    form="cell",
    colour=BLACK,
    qualities=("numbered",),
)


add_wordings(
    __name__,
    r"""
rule candidates digits:choice-of third
    means (each it low) {third=low}
    means (each it middle) {third=middle}
    means (each it high) {third=high}
    means (each it (among *choice-of))
    on circle, square, diamond, cell
rule candidates above below
    means (each it (>= +above))
    means (each it (<= -below))
    forbids every
    on circle, square, diamond, cell
phrase pencilled
    (pencil mark/given | pencilmark) (show/be/list | have) [all | only] [possible] candidate/option/digit [for/of that/this/each cell]
    cell with small digit have 1 of this digit
rule candidates
    needs pencilled
    on nothing
say candidates: A cell with small digits holds one of those digits.
""",  # noqa: E501
)


_CHOICES = ("third", "above", "below")
_THIRDS = ("low", "middle", "high")


@binds_each(
    Candidates,
    "circle",
    "square",
    *CELL_FORMS,
    "line",
    "text",
    values=_CHOICES,
    rides=CELL_RIDES,
    reads="text",
)
def _bind_candidates(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    grid, digits = rule.grid, rule.values.get("digits")
    if (third := rule.values.get("third")) in _THIRDS:
        require(digits or len(grid.digits) % 3 == 0, "the digits do not split into equal thirds")
        digits = digits or grid.digit_thirds()[_THIRDS.index(third)]
    if "above" in rule.values or "below" in rule.values:
        above, below = rule.values.get("above", -1), rule.values.get("below", grid.digits[-1] + 1)
        digits = [digit for digit in digits or grid.digits if above < digit < below]
    require(bool(digits) != bool(figure.text), "it is not clear which digits it allows")
    for cell in figure.cells:
        yield Candidates((cell,), tuple(digits or digits_in(figure, rule)))


def examples() -> list[Example]:
    return [Example(Candidates(at("r1c2"), (1, 4)), "4", {"not-a-candidate": "3"})]
