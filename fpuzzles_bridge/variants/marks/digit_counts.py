"""Cells that hold so many different digits."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import shaded
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import apply, equal
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.rules.binding.binders.areas import areas
from fpuzzles_bridge.rules.binding.binders.tracing import is_diagonal, sets_of
from fpuzzles_bridge.rules.binding.matching.selection import is_specific
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class DigitCount(Constraint, frozen=True, tag="digit-count"):
    """The cells hold exactly `count` different digits; with 1 they are all the same."""

    count: int = 1

    def parts(self, scope: Scope) -> Iterator[Part]:
        wanted = f"exactly {self.count} different digits" if self.count > 1 else "the same digit"
        is_right = equal(apply("variety", scope.digits_in(self.cells)), self.count)
        yield Part(
            is_right, "digit-count-wrong", self.cells, f"{names(self.cells)} must hold {wanted}"
        )


add_look(
    DigitCount,
    "count of different digits",
    "purple cells",
    shaded,
    form="cell",
    colour=("purple", "#B080E0"),
)


add_wordings(
    __name__,
    r"""
name anti-diagonal
    called anti diagonal (sudoku | rule | <heads>)
    means digit-count count=3 each=yes on diagonal
phrase varied-together
    together have exactly <number:count> different digit
rule digit-count count each=yes which
    means (is (variety it) (= $count))
    on diagonal, region
rule digit-count count
    needs varied-together
    on cell
say digit-count: {plural} together hold exactly {count} different digits.

rule digit-count count=1
    means (all-same it)
    alone
    on cell, circle, square, diamond
rule digit-count differ=yes
    means (each-different it)
    means (distinct it)
    alone
    on cell, circle, square, diamond

phrase none-twice
    <start> [there be] no repeat digit in/among <mark> <end>
    <start> (digit not [be] repeat | no digit [may] [be] repeat) among <mark> <end>
phrase none-twice-in-either
    <start> [there be] no repeat digit in/among (circle [,] nor in/among square | square [,] nor in/among circle) <end>
rule digit-count differ=yes apart=yes
    needs none-twice-in-either
    also digit-count differ=yes apart=yes on square
    own-marks
    on nothing as circle
rule digit-count differ=yes
    needs none-twice
    alone
    on circle, square, diamond

rule equal-digits
    means (all-same/same it)
    forbids many
    on line, cage
""",  # noqa: E501
)


def _is_bare(figure: Figure) -> bool:
    return not figure.text and (figure.form != "line" or is_diagonal(figure))


@binds(
    DigitCount,
    "diagonal",
    "line",
    "cell",
    "region",
    "circle",
    "square",
    "diamond",
    values=["each", "differ", "which", "apart"],
    suits=_is_bare,
    bulbs=True,
)
def _bind_digit_count(rule: Rule) -> None:
    """The marks count together, unless the text speaks of `each` diagonal or region."""
    if rule.values.get("each"):
        lines = [figure for figure in rule.figures if figure.form == "line"]
        groups = [(piece, [line]) for line in lines for piece in line.pieces]
        groups += areas([figure for figure in rule.figures if figure not in lines], rule)
        is_marked = rule.values.get("which") in (None, "both" if len(groups) == 2 else None)
        require(is_marked, "the diagonals that it names are not the marked ones")
    else:
        is_split = rule.is_split(DigitCount) and not rule.values.get("apart")
        is_one_kind = len({figure.style for figure in rule.figures}) == 1 and not is_split
        require(is_one_kind, "it is not clear whether its kinds of mark count together")
        alike = {f for f in rule.ledger.figures if f.form == rule.figures[0].form and not f.faint}
        is_all = any(map(is_specific, rule.marks)) or alike <= {*rule.figures}
        require(is_all, "it is not clear whether every such mark counts")
        groups = [(tuple(sorted(cells_of(rule.figures))), list(rule.figures))]
    for cells, figures in groups:
        count = len(cells) if rule.values.get("differ") else rule.values["count"]
        require(len(cells) > 1, "it needs two cells, and there is one")
        least = max((len({*cells} & {*house}) for house in rule.grid.houses.values()), default=1)
        is_possible = least <= count <= min(len(cells), len(rule.grid.digits))
        require(is_possible, f"its {len(cells)} cells cannot hold exactly {count} different digits")
        rule.add(DigitCount(cells, count), *figures)


@binds_each("equal-digits", "line", "cage", suits=lambda figure: not figure.text)
def _bind_equal_digits(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    for cells in sets_of(figure, rule, distinct=False):
        is_possible = all(len({*cells} & {*house}) < 2 for house in rule.grid.houses.values())
        require(is_possible, "two of its cells cannot hold the same digit")
        yield DigitCount(cells, 1)


def examples() -> list[Example]:
    return [
        Example(DigitCount(at("r1c1 r2c3 r3c2"), 2), "121", {"digit-count-wrong": "123"}),
        Example(DigitCount(at("r1c1 r2c3")), "22", {"digit-count-wrong": "12"}),
    ]
