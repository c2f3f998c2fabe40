"""Between lines and lockout lines, whose two ends bound the digits on the line."""

from collections.abc import Iterator, Sequence

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import between_circles
from fpuzzles_bridge.draw.looks.pieces import GREY, PAPER, centres
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, each_pair, with_number
from fpuzzles_bridge.logic.patterns import X, Y, related
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, among, any_of
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_line_between
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class BetweenLine(Line, frozen=True, tag="between-line"):
    """Each inner digit lies strictly between the digits at the two ends."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        first, *inner, last = self.cells

        def faults(board: Board) -> Faults:
            x, y = (board.known(scope.value(end)) for end in (first, last))
            for cell in inner if x is not None and y is not None else ():
                if board.truth(_between(scope, first, [cell], last)) is False:
                    number = board.known(scope.value(cell))
                    what = f"{cell} cannot be" if number is None else f"{number} at {cell} is not"
                    yield (first, cell, last), f"{what} between {x} at {first} and {y} at {last}"

        yield Part(_between(scope, first, inner, last), "not-between", self.cells, faults)
        yield from (Part(among(scope.value(cell), scope.values[1:-1])) for cell in inner)


class LockoutLine(Line, frozen=True, tag="lockout-line"):
    """The ends differ by at least `difference`; no inner digit equals or lies between them."""

    difference: int = 4

    def parts(self, scope: Scope) -> Iterator[Part]:
        first, *inner, last = self.cells
        say = "the ends of a lockout line, {x} at {a} and {y} at {b}, differ by less than "
        apart, say = abs(X - Y) >= self.difference, f"{say}{self.difference}"
        yield each_pair("lockout-ends-too-close", scope.value, [(first, last)], apart, say)
        for cell in inner:
            pairs = tuple(scope.values_in((cell, end)) for end in (first, last))
            outside = any_of(related(side, pairs) for side in (X < Y, X > Y))
            say = f"{{x}} at {cell} is locked out by the ends of its line, {first} and {last}"
            yield Part(
                outside, "lockout-inside", (first, cell, last), with_number(scope.value(cell), say)
            )


def _between(scope: Scope, first: Cell, inner: Sequence[Cell], last: Cell) -> Cond:
    steps = [scope.values_in(step) for cell in inner for step in ((first, cell), (cell, last))]
    return related(X < Y, steps) | related(X > Y, steps)


def _paint_with_diamonds(line: Line, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Stroke(centres(line.cells), colour, 4)
    for end in (line.cells[0], line.cells[-1]):
        yield Shape(end.centre, 0.62, 0.62, fill=PAPER, border=colour, thickness=3, angle=45)


add_look(
    BetweenLine,
    "between line",
    "a thin grey line between two circles",
    between_circles,
    form="line",
    colour=GREY,
    qualities=("circle-ends",),
)
add_look(
    LockoutLine,
    "lockout line",
    "a thin blue line between two diamonds",
    _paint_with_diamonds,
    form="line",
    colour=("blue", "#4A6FE0"),
    qualities=("diamond-ends",),
)


add_wordings(
    __name__,
    r"""
name between
    called between line
    called between (<heads> | rule)
    means between-line on line

name lockout
    called lockout | lock out
    means lockout-line on line

part detail
    [that] (join | between | with | end in | set between) [2 | pair of] [fill] [<colours>] circle [end | at/in each/both/either end] {quality=circle-ends}
    [that] (join | between | with | end in | set between) [2 | pair of] [<colours>] diamond [end | at/in each/both/either end] {quality=diamond-ends}
    join thermometer {quality=circle-ends}

part ends-excluded
    [,/\(] (not inclusive | exclusive/exclusively | non inclusive | [and/but] not equal [either/it]) [\)]
rule between-line
    means (each it (between rings/ends))
    on line
say between-line: Digits on {marks} lie strictly between the digits in the circles at its ends.
phrase between-spelled-out
    ie digit in 1 circle be greater than all digit in line [,] and digit in other circle be less than all digit in line
aside between
    needs between-spelled-out
    on anywhere
    after between-line
phrase line-has-cells
    each line have at least 1 (line segment | cell) between [it] end
    not each/all [possible] digit [between <end-digits>] [necessarily] appear/use [<~along>]
aside line-has-cells
    needs line-has-cells
    on anywhere
    after between-line lockout-line double-arrow

part diamonds
    [2] [digit/this in/at/of] [2] [attached/join/this] [<~colours>] (diamond [end] | [circle] end) [<at-ends>]
    [2/this] diamond/end digit [<at-ends>]
    this [2] digit
part not-between
    not [be/lie] (between [,] or/nor [be] equal | equal [,] or/nor [be/lie] between | between \( or equal \)) <diamonds>
    [be/lie] [strictly] outside [of] <diamonds> [\( not be equal \)]
    [be/lie] [strictly] outside [of] [inclusive] set (of | define/set/have/given/span by | between) <diamonds>
    be [either] [strictly] (greater than both or less than both | less than both or greater than both) [of] <diamonds>
phrase ends-apart
    [digit in] [2] [<~colours>] diamond [end/digit] [at/in [each/either/both] end] (of/in | join by | attached to) <mark> <differs>
    [digit in] [2] [join] diamond [end/digit] <differs>
    [line] end \( diamond \) <differs>
    [2] join diamond have digit <differs>
    [digit in] [2] (diamond end | end \( diamond \) | circle/diamond end <of-line>) <differs>
phrase outside-ends
    [[all] remaining/other digit <of-line>] <not-between>
    <not-between> [,] that <differs> {ends-apart}
    [all] [other] digit in line [that] join/between it <not-between>
rule lockout-line difference
    needs ends-apart
    allows mutually
    awaits outside-ends
    on line
rule lockout-line difference
    needs outside-ends ends-apart
    allows mutually
    on line
rule lockout-line
    needs outside-ends
    awaits ends-apart
    on line
say lockout-line: Digits in the diamonds at the ends of {marks} differ by at least {difference}, and the other digits on the line cannot be between or equal to the digits in the diamonds.
""",  # noqa: E501
)


bind_line_between(BetweenLine, "circle", "square")
bind_line_between(LockoutLine, "diamond", "square", "circle")


def examples() -> list[Example]:
    return [
        Example(BetweenLine(at("r1c2 r2c3 r3c4")), "421", {"not-between": "422"}),
        Example(
            LockoutLine(at("r1c2 r2c3 r3c4"), difference=2),
            "143",
            {"lockout-ends-too-close": "142", "lockout-inside": "133"},
        ),
    ]
