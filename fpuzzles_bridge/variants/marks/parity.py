"""Rules on odd and even digits."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.draw.looks.pieces import GREY, disc
from fpuzzles_bridge.logic.parts import Part, each_pair, with_number
from fpuzzles_bridge.logic.patterns import Covers, X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal, unequal
from fpuzzles_bridge.model.bases import CellRule, GridRule, Loopable
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Grid, names
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.cell_marks import CELL_FORMS, CELL_RIDES, is_plain
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_grid_rule
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_stepwise
from fpuzzles_bridge.rules.binding.registry import Rule, binds
from fpuzzles_bridge.rules.shapes.figure import Figure, parts_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Odd(CellRule, frozen=True, tag="odd"):
    """The digit is odd."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{self.cell} must be odd, but holds {{x}}"
        value = scope.value(self.cell)
        yield Part(equal(value % 2, 1), "not-odd", self.cells, with_number(value, say))


class Even(CellRule, frozen=True, tag="even"):
    """The digit is even."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"{self.cell} must be even, but holds {{x}}"
        value = scope.value(self.cell)
        yield Part(equal(value % 2, 0), "not-even", self.cells, with_number(value, say))


class ParityLine(Loopable, frozen=True, tag="parity-line"):
    """Digits alternate between odd and even."""

    @property
    def reach(self) -> int:
        return 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        def say(a: Cell, b: Cell, x: int, y: int) -> str:
            return (
                f"{x} at {a} and {y} at {b} are both {'odd' if x % 2 else 'even'} on a parity line"
            )

        code = "parity-not-alternating"
        yield each_pair(code, scope.value, self.steps(), unequal(X % 2, Y % 2), say)


class MixedParity(GridRule, frozen=True, tag="mixed-parity"):
    """Every 2x2 square holds an odd and an even digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        groups = tuple(frozenset(v for v in scope.values if v % 2 == n) for n in range(2))
        for square in scope.grid.squares():
            say = f"the digits in {names(square)} are all odd or all even"
            yield Part(Covers(scope.values_in(square), groups), "square-of-one-parity", square, say)


def _paint_odd(mark: Odd, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield disc(mark.cell.centre, 0.7, colour)


def _paint_even(mark: Even, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield replace(disc(mark.cell.centre, 0.7, colour), rounded=False)


add_look(Odd, "odd cell", "a grey circle", _paint_odd, form="circle", colour=GREY)
add_look(Even, "even cell", "a grey square", _paint_even, form="square", colour=GREY)
add_line(ParityLine, "parity line", ("red", "#FF6666"))
add_look(MixedParity, "mixed parity")


add_wordings(
    __name__,
    r"""
name odd
    called odd (<pause> | rule | circle | digit/cell <heads>) | odds <pause>
    means odd on circle
name even
    called even (<pause> | rule | square | digit/cell <heads>) | evens <pause>
    means even on square
name odd-even
    called odd/odds [or/and] even/evens | even/evens [or/and] odd/odds
    means odd on circle
    means even on square
rule odd
    means (each it odd)
    forbids every
    on circle, square, diamond, cell
say odd: The digit in {marks} is odd.
rule even
    means (each it even)
    forbids every
    on square, circle, diamond, cell
say even: The digit in {marks} is even.

part grey
    [grey | coloured]
phrase odd-and-even
    [digit/cell in/with] <grey> circle or/and <grey> square <is> odd [digit] or/and even [digit] [[,/\(] respectively]
    [digit/cell in/with] <grey> square or/and <grey> circle <is> even [digit] or/and odd [digit] [[,/\(] respectively]
    odd digit (appear/be | be place/given) in/by <grey> circle [,] [and] even digit [appear/be | be place/given] in/by <grey> square
    even digit (appear/be | be place/given) in/by <grey> square [,] [and] odd digit [appear/be | be place/given] in/by <grey> circle
rule odd
    needs odd-and-even
    also even on square
    on nothing as circle
    own-marks

name parity
    called parity line | alternate parity [line] | parity <heads>
    means parity-line on line
rule parity-line
    means (all (steps/links it) (covers this parities))
    means (all (steps/links it) (is (sum this) odd))
    on line, thermometer
say parity-line: Digits on {marks} alternate between odd and even.

rule mixed-parity
    means (all (houses square) (covers this parities))
    on nothing
say mixed-parity: Every 2x2 square holds both odd and even digits.
""",  # noqa: E501
)


def _unlike_ends(rule: Rule) -> list[Figure]:
    """The rule's hollow marks at the ends of lines, where it has filled marks as well."""
    hollow = [figure for figure in rule.figures if "hollow" in figure.qualities]
    if len(hollow) in (0, len(rule.figures)):
        return []
    ends = parts_of(rule.ledger.figures)
    return [figure for figure in hollow if figure in ends]


def _bind_parity(kind: type[CellRule], *forms: str) -> None:
    @binds(kind, *forms, *CELL_FORMS, "line", suits=is_plain, rides=CELL_RIDES, pairing="parity")
    def bind(rule: Rule) -> None:
        ledger = rule.ledger
        ledger.doubt(_unlike_ends(rule), "it ends a line, and may be only that line's")
        for figure in rule.figures:
            if figure.form != forms[0] and not any(mark.form for mark in rule.marks):
                ledger.doubt([figure], f"the text does not say that such a mark is {rule.name}")
            for cell in () if figure in ledger.doubts else figure.cells:
                rule.add(kind((cell,)), figure, *figure.parts)


_bind_parity(Odd, "circle", "square")
_bind_parity(Even, "square", "circle")
bind_stepwise(ParityLine)
bind_grid_rule(MixedParity)


def examples() -> list[Example]:
    return [
        Example(ParityLine(at("r1c2 r2c3 r3c4")), "123", {"parity-not-alternating": "124"}),
        Example(Odd(at("r1c2")), "3", {"not-odd": "2"}),
        Example(Even(at("r1c2")), "2", {"not-even": "3"}),
        Example(MixedParity(), "1234", {"square-of-one-parity": "1331"}, at("r2c2 r2c3 r3c2 r3c3")),
    ]
