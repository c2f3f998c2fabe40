"""Minimum and maximum cells, and the rules that all of them are marked."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import INK, shaded, toward
from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import apply
from fpuzzles_bridge.model.bases import CellRule, GridRule
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Stroke
from fpuzzles_bridge.rules.binding.binders.cell_marks import CELL_FORMS
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits


class Extreme(CellRule, frozen=True):
    """`others` are as a rule the orthogonal neighbours that lack the same mark."""

    others: Cells = ()


class Minimum(Extreme, frozen=True, tag="minimum"):
    """The digit is less than each digit in `others`."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = [(self.cell, other) for other in self.others]
        say = "{x} in the minimum cell {a} is not less than {y} at {b}"
        yield each_pair("not-minimum", scope.value, pairs, X < Y, say)


class Maximum(Extreme, frozen=True, tag="maximum"):
    """The digit is greater than each digit in `others`."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = [(self.cell, other) for other in self.others]
        say = "{x} in the maximum cell {a} is not greater than {y} at {b}"
        yield each_pair("not-maximum", scope.value, pairs, X > Y, say)


class NoExtreme(GridRule, frozen=True):
    """A rule on each cell and its orthogonal neighbours, but for the `exempt` cells."""

    exempt: Cells = ()

    def surroundings(self, grid: Grid) -> dict[Cell, Cells]:
        return {cell: grid.neighbours(cell) for cell in grid.cells if cell not in self.exempt}


class NoMaximum(NoExtreme, frozen=True, tag="no-maximum"):
    """No unmarked digit is greater than all its orthogonal neighbours."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell, others in self.surroundings(scope.grid).items():
            is_matched = scope.value(cell) <= apply("max", scope.values_in(others))
            say = f"{cell} has no mark, but is greater than all its neighbours"
            yield Part(is_matched, "unmarked-maximum", (cell, *others), say)


class NoMinimum(NoExtreme, frozen=True, tag="no-minimum"):
    """No unmarked digit is less than all its orthogonal neighbours."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell, others in self.surroundings(scope.grid).items():
            is_matched = scope.value(cell) >= apply("min", scope.values_in(others))
            say = f"{cell} has no mark, but is less than all its neighbours"
            yield Part(is_matched, "unmarked-minimum", (cell, *others), say)


def _paint_extreme(mark: Extreme, grid: Grid, colour: str) -> Iterator[Drawing]:
    """A grey cell with a chevron at each side that counts, pointing at the smaller digit."""
    yield from shaded(mark, grid, colour)
    tip, wings = (0.39, 0.44) if isinstance(mark, Minimum) else (0.44, 0.39)
    centre = mark.cell.centre
    for other in mark.others:
        step, base = mark.cell.to(other), toward(centre, other.centre, wings)
        left, right = (
            toward(base, Point(base.y + side.down, base.x + side.right), 0.1)
            for side in (step.turned_left(), step.turned_right())
        )
        yield Stroke((left, toward(centre, other.centre, tip), right), INK, 1)


for kind, name, heading in (
    (Minimum, "minimum cell", "inward"),
    (Maximum, "maximum cell", "outward"),
):
    add_look(
        kind,
        name,
        f"a grey cell with small arrows that point {heading}",
        _paint_extreme,
        form="cell",
        colour=("grey", "#CCCCCC"),
        qualities=(heading,),
    )

add_look(NoMaximum, "all maximum cells given")
add_look(NoMinimum, "all minimum cells given")


add_wordings(
    __name__,
    r"""
name maximum
    called maximum | fortress
    means maximum on cell
name minimum
    called minimum
    means minimum on cell
name minimum-maximum
    called minimum [or/and] maximum | maximum or/and minimum
    means minimum on cell
    means maximum on cell
part arrows
    (with | have) greater than symbol/sign {quality=outward}
    with [4] [small/coloured] arrow/chevron [that] point/face (outward/out {quality=outward} | inward/in {quality=inward})
    with [4] [small] (outward {quality=outward} | inward {quality=inward}) [point/face] arrow/chevron
group mark
    <determined> [<colours> | [fully] coloured] cell/square [,] <arrows> [,] {form=cell}
part beside
    [<each> [of]] [digit in] \( up to 4 \) orthogonal [adjacent] neighbour/cell/digit
    [<each>] digit/cell [directly] above , below , left [,] and/or right of it
    that in <each> orthogonal adjacent cell
part as-drawn
    [,] as given by symbol/arrow [border/in cell]
part beside
    [<each> [of] [2/3] | <the> 2/3] [4] [of] [4] [digit/this in [<each>]] [4] (orthogonal [adjacent/join/touch] | adjacent) [white/unshaded | non fortress/grey/coloured] [digit/cell/neighbour] [in white/unshaded cell/square] [\( cell that share edge/side \)]
    cell in orthogonal adjacent white/unshaded cell
    [<each> [of]] [4] [digit in] [<each>] [white/unshaded] digit/cell ([that be] (around | orthogonal (adjacent to | next to | beside) | orthogonal around) (it | that cell) | [that] it touch orthogonal | that touch it orthogonal | [that] share edge/side with it | [that] it share edge/side with)
    [<each> [of]] [4] [of] [white/unshaded] neighbour
group mark
    <determined> cell [that be] given (as | with) <name> [cell]
part extreme-opening
    [<each>] [[digit [place]] in [<each>]] [given | cell [that be] given as/with]
part least-cell
    <extreme-opening> minimum [cell] [[,] digit/it]
part greatest-cell
    <extreme-opening> maximum [cell] [[,] digit/it]
part is-less
    [be | have [digit [that be]]] [strictly] less [digit/1]
part is-greater
    [be | have [digit [that be]]] [strictly] greater/more [digit/1]
part than-beside
    than [[digit | that] in] <beside>
part and-also
    ,/;/and/but | ,/; and/but
phrase both-extremes
    <least-cell> \( [attached] maximum \) [cell] <is-less> \( [attached] greater \) [digit] <than-beside>
    <least-cell> or maximum [cell] <is-less> or greater [digit] <than-beside> [[,] respectively]
    <greatest-cell> \( [attached] minimum \) [cell] <is-greater> \( [attached] less \) [digit] <than-beside>
    <least-cell> and maximum cell be [respectively] [strictly] less and greater [[,] respectively [,]] <than-beside> [[,] respectively]
    <least-cell> <is-less> <and-also> <greatest-cell> <is-greater> [,] <than-beside>
    <least-cell> <is-less> than <and-also> <greatest-cell> <is-greater> than [,] <beside>
    <greatest-cell> <is-greater> <and-also> <least-cell> <is-less> [,] <than-beside>
    <least-cell> <is-less> <than-beside> [<and-also>] <greatest-cell> <is-greater> [<than-beside> | than (all 4 | [<each>] [of] it)]
    <least-cell> <is-less> <than-beside> <and-also> (vice versa | opposite/reverse [be true | have]) for <greatest-cell>
    <greatest-cell> <is-greater> <than-beside> [<and-also>] <least-cell> <is-less> [<than-beside> | than (all 4 | [<each>] [of] it)]
rule minimum
    needs both-extremes
    also maximum on outward cell
    on nothing as inward cell
    own-marks
phrase above-again
    <start> [also [,]] [for] <greatest-cell> be [strictly] greater [than it] <end>
rule maximum
    needs above-again
    on nothing as outward cell
    after minimum
    own-marks
phrase above-or-below
    (greater [than] or less | less [than] or greater) than <beside> <as-drawn>
aside extreme
    needs above-or-below
    on cell
rule maximum
    means (each it (> (all-of (minus (near adjacent/orthogonal/four cell) it))))
    means (each it (> (all-of (near adjacent/orthogonal/four cell))))
    on cell, square, circle
say maximum: The digit in {marks} is greater than its orthogonal neighbours.
rule minimum
    means (each it (< (all-of (minus (near adjacent/orthogonal/four cell) it))))
    means (each it (< (all-of (near adjacent/orthogonal/four cell))))
    on cell, square, circle
# A cell's arrows point at the neighbours that are meant.
rule maximum
    means (each it (> (all-of (near around cell))))
    on outward cell
    after maximum
rule minimum
    means (each it (< (all-of (near around cell))))
    on inward cell
    after minimum
say minimum: The digit in {marks} is less than its orthogonal neighbours.

# Without "of the grid", a central cell may be that of a line or a box.
group mark
    (centre/middle cell/digit/square | digit/cell in/at [very] centre/middle [cell]) of/in grid {form=cell quality=central}
phrase centre-least
    <start> [digit in] <the> centre cell be [strictly] less than <beside> <end>
rule minimum
    needs centre-least
    unless zipper-line palindrome magic-square
    on nothing as central cell
phrase centre-greatest
    <start> [digit in] <the> centre cell be [strictly] greater than <beside> <end>
rule maximum
    needs centre-greatest
    unless zipper-line palindrome magic-square
    on nothing as central cell

part extreme
    maximum/fortress [cell/clue] {all-maxima} | minimum [cell/clue] {all-minima}
phrase
    all/each [of] [possible] <extreme> [and/or <extreme>] [have] be given
    [there be] negative rule [apply] in/for/to <extreme> [and <extreme>]
    [any/each/all] unshaded/unmarked/white cell be orthogonal adjacent to (at least 1 | some) greater digit {all-maxima}
rule no-maximum
    needs all-maxima
    also no-minimum if:all-minima
    on anywhere
rule no-minimum
    needs all-minima
    on anywhere
say no-maximum: All possible maximum cells are given.
say no-minimum: All possible minimum cells are given.
""",  # noqa: E501
)


def _bind_extreme(kind: type[Extreme], opposite: str) -> None:
    def suits(figure: Figure) -> bool:
        return opposite not in figure.qualities and not figure.text

    @binds(kind, *CELL_FORMS, "square", "circle", suits=suits, pairing="extreme", reads="arrows")
    def bind(rule: Rule) -> None:
        marked = set(cells_of(rule.figures))
        marked.update(c.cells[0] for c in rule.ledger.evidence if isinstance(c, kind))
        for figure in rule.figures:
            for cell in figure.cells:
                others = tuple(o for o in rule.grid.neighbours(cell) if o not in marked)
                shown = {other for edge in figure.pieces for other in edge}
                if figure.pieces and not shown.issuperset(others):
                    rule.ledger.doubt([figure], "it has small arrows on only some of its sides")
                    continue
                around = tuple(o for o in rule.grid.neighbours(cell) if o in shown or o in others)
                rule.add(kind((cell,), around), figure)


_bind_extreme(Minimum, "outward")
_bind_extreme(Maximum, "inward")


def _bind_no_extreme(kind: type[NoExtreme], marked: type[Extreme]) -> None:
    @binds(kind, late=True)
    def bind(rule: Rule) -> None:
        exempt = {c.cell for c in rule.ledger.constraints if isinstance(c, marked)}
        is_apart = all(exempt.isdisjoint(rule.grid.neighbours(cell)) for cell in exempt)
        require(is_apart, "marked cells touch, so it is not clear what the lack of a mark says")
        rule.add(kind(exempt=tuple(sorted(exempt))))


_bind_no_extreme(NoMaximum, Maximum)
_bind_no_extreme(NoMinimum, Minimum)
add_traits(Minimum, SHOWN_BY_SHADING)
add_traits(Maximum, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(Minimum(at("r1c1"), at("r1c2 r2c1")), "23", {"not-minimum": "32"}, at("r1c1 r1c2")),
        Example(Maximum(at("r1c1"), at("r1c2 r2c1")), "32", {"not-maximum": "23"}, at("r1c1 r1c2")),
        Example(NoMaximum(), "231", {"unmarked-maximum": "321"}, at("r1c1 r1c2 r2c1")),
        Example(NoMinimum(), "231", {"unmarked-minimum": "123"}, at("r1c1 r1c2 r2c1")),
    ]
