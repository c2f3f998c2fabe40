"""Zipper lines."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_open_line
from fpuzzles_bridge.rules.binding.checks.leftovers import finds_doubles
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes.figure import Figure, alike
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class ZipperLine(Line, frozen=True, tag="zipper-line"):
    """Digits equally far from the middle share one sum: the middle digit, if there is one."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        half, is_odd = divmod(len(self.cells), 2)
        groups = [*[(self.cells[half],)] * is_odd, *self.mirrored()]
        yield equal_sums("zipper-sum", scope, groups, f"the zipper from {self.cells[0]}")


add_line(ZipperLine, "zipper line", ("lavender", "#CDB1EC"))


add_wordings(
    __name__,
    r"""
name zipper
    called zipper
    means zipper-line on line
part middle-digit
    [digit of] [digit [place/given] in/at/of] [that] <middle> [<of-line>]
    digit in that cell
    circle digit in/at centre [<of-line>]
rule zipper-line
    means (all (mirrors it) (is (sum this) (= (number centre))))
    means (all (mirrors it) (each centre (= (sum this))))
    means (across same (sum this) (mirrors it))
    on line
say zipper-line: Digits equidistant from the centre of {marks} have the same sum, and if the line has odd length, that sum is the central digit.
phrase odd-length
    (for/in <mark> of/with odd length | for/in odd length line | if <the-line> have/be [of] odd (length | digit of cell)) [,] [that/this] [sum] <equals> <middle-digit>
    (that/this sum | that) (<equals> | be given in/by | appear in) <middle-digit> [if there be 1]
    <middle> [of <mark>] be given by/with [small] [<~colours>] dot/circle/spot
aside zipper-middle
    needs odd-length
    on line
    after zipper-line
""",  # noqa: E501
)


bind_open_line(ZipperLine)


@finds_doubles("the middle of a zipper")
def _spots(left: list[Figure], constraints: list[Constraint], ledger: Ledger) -> Iterator[Figure]:
    """A spot of a zipper line's own colour often marks its middle."""
    middles = {
        frozenset((rule.cells[len(rule.cells) // 2], rule.cells[(len(rule.cells) - 1) // 2]))
        for rule in constraints
        if isinstance(rule, ZipperLine)
    }
    zippers = [f for f in ledger.explained if f.form == "line"] if middles else []
    for spot in left:
        if spot.form in ("circle", "dot") and not spot.text and frozenset(spot.cells) in middles:
            through = (line for line in zippers if spot.cells[0] in line.cells)
            if any(alike(colour, line.colour) for line in through for colour in spot.colours):
                yield spot


def examples() -> list[Example]:
    return [
        Example(ZipperLine(at("r1c2 r2c3 r3c4")), "143", {"zipper-sum": "142"}),
        Example(ZipperLine(at("r1c1 r1c2 r2c3 r3c3")), "1234", {"zipper-sum": "1243"}),
    ]
