"""Friendly cells."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import shaded
from fpuzzles_bridge.logic.parts import Part, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, any_of, equal
from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Friendly(CellRule, frozen=True, tag="friendly"):
    """The digit is the number of its row, of its column or of its box."""

    def numbers(self, grid: Grid) -> set[int]:
        row, column = self.cell
        return {row, column, grid.box_of.get(self.cell, row)}

    def parts(self, scope: Scope) -> Iterator[Part]:
        value, numbers = scope.value(self.cell), self.numbers(scope.grid)
        say = f"{{x}} at {self.cell} is not the number of its row, column or box"
        is_friendly = among(value, numbers)
        if scope.regions:
            is_friendly = any_of(
                (among(value, self.cell), equal(value, scope.box_number(self.cell)))
            )
        yield Part(is_friendly, "not-friendly", self.cells, with_number(value, say))


add_look(
    Friendly,
    "friendly cell",
    "a turquoise cell",
    shaded,
    form="cell",
    colour=("turquoise", "#40E0D0"),
)


add_wordings(
    __name__,
    r"""
name friendly
    called friendly
    means friendly on cell
part own-house
    row [digit] [,/or] column [digit] [,] or box digit
phrase own-number
    (have | be | [be] equal | be same as) [digit [that] (equal | [be] same as/to)] [either | at least 1 of] [own | cell] <own-house>
    (have | be | [be] equal) digit of [own] row [,/or] column [,] or box
    (be equal | equal) [either] (row [,] column [,] or box | box [,] row [,] or column) it be in
rule friendly
    needs own-number
    on cell, circle, square, diamond
say friendly: The digit in {marks} is its row, column or box number.
""",  # noqa: E501
)


@binds_each(Friendly, "cell", "region", "circle", "square", "diamond", suits=lambda f: not f.text)
def _bind_friendly(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    is_usual = rule.grid.regions == Grid.standard(rule.grid.rows).regions
    require(is_usual, "only the usual boxes have numbers")
    return (Friendly((cell,)) for cell in figure.cells)


def examples() -> list[Example]:
    return [Example(Friendly(at("r1c3")), "2", {"not-friendly": "4"})]
