"""Clues outside the grid that list digits."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import label
from fpuzzles_bridge.logic.parts import Part, each_of, includes
from fpuzzles_bridge.logic.patterns import Covers
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, implies
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell, Grid, names
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.outside_rules import nearest_cells
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, digits_in, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class DigitList(Constraint, frozen=True):
    """`clue` is where the digits `values` are written, and `cells` run inward from it."""

    clue: Cell = Cell(0, 0)
    values: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(0 < len(self.values) == len(set(self.values)), "needs different digits")


class OutsideDigits(DigitList, frozen=True, tag="outside-digits"):
    """Each listed digit is among the cells, which are the first few of a row or column."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"{names(self.cells)} lack"
        yield includes("outside-digit-missing", scope.digit, self.cells, each_of(self.values), what)


class NextToDigit(DigitList, frozen=True, tag="next-to-digit"):
    """`digit` is in the line, and the listed digits are all those that stand next to it."""

    digit: int = 9

    def parts(self, scope: Scope) -> Iterator[Part]:
        places = [scope.holds(cell, self.digit) for cell in self.cells]
        say = f"the line at {scope.grid.side(self.clue)} has no {self.digit}"
        yield Part(any_of(places), "next-to-wrong", self.cells, say)
        listed = " and ".join(map(str, self.values))
        groups = tuple(frozenset((value,)) for value in self.values)
        for place, cell in enumerate(self.cells):
            beside = [other for n, other in enumerate(self.cells) if abs(n - place) == 1]
            fits = len(beside) == len(groups) and Covers(scope.digits_in(beside), groups)
            say = f"the {self.digit} at {cell} must have just {listed} next to it"
            yield Part(implies(places[place], fits), "next-to-wrong", (cell, *beside), say)


def _paint_listed(clue: DigitList, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield label(clue.clue.centre, " ".join(map(str, clue.values)), 20, colour)


add_look(
    OutsideDigits,
    "outside digits",
    "orange digits outside",
    _paint_listed,
    form="clue",
    colour=("orange", "#F08000"),
)
add_look(
    NextToDigit,
    "next to nine",
    "red digits outside",
    _paint_listed,
    form="clue",
    colour=("red", "#D02020"),
)


add_wordings(
    __name__,
    r"""
name outside-digits
    called outside sudoku | <start> outside <heads>
    means outside-digits on outside clue

rule outside-digits depth
    means (appears it (first $depth it))
    on outside clue
say outside-digits: The digits of {marks} appear in the first {cell_count} cells from that side.

phrase label
    <start> next to 9 [sudoku/rule] <heads>
phrase next-to-all
    show/list/be all [of] digit [in that row or column] [that be] [directly/immediately/orthogonal] (adjacent | next) to [digit] <number:digit>
    show/list all [of] neighbour of [digit] <number:digit>
    show/list all [of] digit [that] neighbour/touch [digit] <number:digit>
rule next-to-digit digit
    needs next-to-all
    allows view any-order
    on outside clue
say next-to-digit: {marks} gives all the digits next to the {digit} in that row or column.
""",  # noqa: E501
)


@binds_each(OutsideDigits, "clue", values=["depth"])
def _bind_outside_digits(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    if figure.place:
        yield OutsideDigits(nearest_cells(figure, rule), figure.place, digits_in(figure, rule))


@binds(NextToDigit, "clue")
def _bind_next_to_digit(rule: Rule) -> None:
    """The digits of one line may be written in several places, and make one clue."""
    digit = rule.values["digit"]
    require(digit in rule.grid.digits, "the grid lacks a digit that the rule names")
    for figures in grouped(rule.figures, lambda figure: frozenset(figure.cells)).values():
        listed = tuple(value for figure in figures for value in digits_in(figure, rule))
        require(len(listed) == len(set(listed)) <= 2, "a clue lists more than two neighbours")
        if place := figures[0].place:
            rule.add(NextToDigit(figures[0].cells, place, listed, digit), *figures)


def examples() -> list[Example]:
    return [
        Example(
            OutsideDigits(FOUR.row(2)[:3], Cell(2, 0), (1, 4)),
            "421",
            {"outside-digit-missing": "23."},
        ),
        Example(NextToDigit(FOUR.row(2), Cell(2, 0), (1, 2), 4), "3241", {"next-to-wrong": "34.."}),
        Example(NextToDigit(FOUR.row(2), Cell(2, 0), (2,), 4), "4213", {"next-to-wrong": ".4.."}),
    ]
