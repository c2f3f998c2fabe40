"""Circles on corners that list digits."""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import INK, WHITE, middle, ring
from fpuzzles_bridge.logic.parts import Part, each_of, includes, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, negation
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid, names
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, digits_in, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class Quadruple(Constraint, frozen=True, tag="quadruple"):
    """Each of `values` is among the cells, at least as often as it is listed."""

    values: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the quadruple at {names(self.cells)} lacks"
        yield includes("quadruple-missing", scope.digit, self.cells, each_of(self.values), what)


class AntiQuadruple(Constraint, frozen=True, tag="anti-quadruple"):
    """None of `values` is among the cells."""

    values: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            digit, say = scope.digit(cell), f"{{x}} at {cell} touches a circle that bars it"
            yield Part(
                negation(among(digit, self.values)),
                "denied-digit",
                (cell,),
                with_number(digit, say),
            )


def _paint_circle(clue: Quadruple | AntiQuadruple, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A circle between the cells, with two digits to a line."""
    digits = [str(value) for value in clue.values]
    text = "\n".join(" ".join(digits[i : i + 2]) for i in range(0, len(digits), 2))
    yield replace(ring(middle(clue.cells), 0.7, INK), fill=colour, text=text, font_size=14)


add_look(
    AntiQuadruple,
    "anti-quadruple",
    "a red circle of digits on a corner",
    _paint_circle,
    form="circle",
    colour=("red", "#F26060"),
    qualities=("corner",),
)
add_look(
    Quadruple,
    "quadruple",
    "a circle of digits on a corner",
    _paint_circle,
    form="circle",
    colour=WHITE,
    qualities=("corner",),
)


add_wordings(
    __name__,
    r"""
name quadruple
    called quadruple
    means quadruple on corner circle
part the-circle
    [that/this/each/attached] [<~colours>] [quadruple] circle/clue/quadruple
    it
part four-cells
    [4/2x2] (around | adjacent | touch) [4/2x2] cell/square/region/digit
    this 4 cell
    4 cell that share/meet [at] that/this corner
    2x2 [of] [cell] [that] <the-circle> touch
    2x2 of cell touch/around <the-circle>
    [4/2x2] cell/square/region [that] [be] [immediately/directly] (around | touch [by] | adjacent to | overlap [by]) <the-circle>
    [4] cell [that] <the-circle> [be] touch/overlap
    that/this 2x2 [region/square/box]
    (around | attached) 2x2 [box/set/grid] [of cell]
    this cell
rule quadruple
    means (appears it (sized 4 cell))
    means (appears it (sized 4 (near _ _)))
    means (appears it (sized 4 it))
    means (appears it (near around/adjacent/four cell/it))
    on corner circle, corner clue as circle
say quadruple: Each digit in {marks} appears in the four cells around it.

part listed-twice
    appear/given/repeat (twice | more than once | multiple time) in [<~colours>] [quadruple] circle/clue/quadruple
phrase listed-twice
    (if digit [be] <listed-twice> [,] [then] it | digit that <listed-twice>) (appear | be place) [at least] (twice | that many time) (in <four-cells> | around it)
aside listed-twice
    needs listed-twice
    on anywhere
    after quadruple

rule anti-quadruple
    means (not (appears it (near around/adjacent/four cell/it)))
    means (not (appears it (sized 4 _)))
    forbids every
    on corner circle
say anti-quadruple: A digit in {marks} does not appear in the four cells around it.
""",  # noqa: E501
)


@binds_each(AntiQuadruple, "corner")
def _bind_anti_quadruple(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    yield AntiQuadruple(figure.cells, digits_in(figure, rule))


@binds_each(Quadruple, "corner")
def _bind_quadruple(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    digits = digits_in(figure, rule)
    require(len(digits) <= len(figure.cells), "it lists more digits than it has cells")
    yield Quadruple(figure.cells, digits)


def examples() -> list[Example]:
    return [
        Example(
            Quadruple(at("r2c2 r2c3 r3c2 r3c3"), (1, 1, 3)), "1321", {"quadruple-missing": ".234"}
        ),
        Example(AntiQuadruple(at("r2c2 r2c3 r3c2 r3c3"), (1,)), "2334", {"denied-digit": ".1.."}),
    ]
