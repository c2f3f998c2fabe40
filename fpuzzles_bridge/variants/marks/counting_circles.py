"""Counting circles."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import INK, WHITE, ring
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, equal, implies, linear, total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Cells, Grid, names
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.cell_marks import is_plain
from fpuzzles_bridge.rules.binding.matching.selection import is_placed
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.shapes.figure import Figure, alike, cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class CountingCircles(Constraint, frozen=True, tag="counting-circles"):
    """A digit in one of the cells is the number of the cells that hold that digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        circles = tuple(dict.fromkeys(self.cells))
        used = []
        for digit in scope.grid.digits:
            places = [scope.holds(cell, digit) for cell in circles]
            is_used, count = any_of(places), total(places)
            used.append((digit, is_used))
            say = partial(_miscounted, circles, digit)
            yield Part(implies(is_used, equal(count, digit)), "circle-count", circles, say)
        yield Part(equal(linear(used), len(circles)))


def _miscounted(circles: Cells, digit: int, board: Board) -> Faults:
    holders = [cell for cell, found in board.placed(circles) if found == digit]
    yield holders, f"{digit} is in {len(holders)} of the circles, not {digit}: {names(holders)}"


def _paint_circles(circles: CountingCircles, grid: Grid, colour: str) -> Iterator[Drawing]:
    return (replace(ring(cell.centre, 0.8, INK), fill=colour) for cell in circles.cells)


add_look(
    CountingCircles,
    "counting circles",
    "white circles in cells",
    _paint_circles,
    form="circle",
    colour=WHITE,
)


add_wordings(
    __name__,
    r"""
group mark
    <determined> circle digit {form=circle} <detail>*
name counting-circles
    called count circle
    means counting-circles on circle
rule counting-circles
    means (each it (= (count (where (every it) (= _)))))
    on circle
say counting-circles: A digit in {marks} shows how many such circles contain that digit.
""",
)


def _uncounted(rule: Rule) -> list[Figure]:
    """The circles that the sentence may mean besides those that it was given."""
    counted, colours = set(cells_of(rule.figures)), {figure.colour for figure in rule.figures}
    is_coloured = any(mark.colours for mark in rule.marks)
    return [
        figure
        for figure in rule.ledger.figures
        if figure.form == "circle" == rule.figures[0].form and not figure.faint
        if figure.cells[0] not in counted and (not is_coloured or figure.colour in colours)
    ]


def _look_alike(first: Figure, second: Figure) -> bool:
    is_toned = first.colour == second.colour and alike(first.colours[-1], second.colours[-1])
    return is_toned and abs(first.size - second.size) < 0.12 and not first.text


@binds(CountingCircles, "circle", "square", "diamond", "cell", suits=is_plain, bulbs=True)
def _bind_counting_circles(rule: Rule) -> None:
    """An arrow's bulb is a circle too, so a puzzle with both must leave no doubt."""
    ledger, figures = rule.ledger, list(rule.figures)
    is_first = not any(isinstance(c, CountingCircles) for c in ledger.evidence)
    require(is_first, "it is not clear whether these circles count together with the others")
    left_out = _uncounted(rule)
    is_same = all(_look_alike(circle, figures[0]) for circle in left_out)
    is_same = is_same and not (left_out and any(map(is_placed, rule.marks)))
    require(is_same, "it is not clear whether every kind of circle counts")
    if left_out:
        ledger.assume("the circles of arrows count as circles too")
        figures += left_out
    bulbs = {part for f in ledger.figures if f.form == "thermometer" for part in f.parts}
    require(bulbs.isdisjoint(figures), "it is not clear whether a thermometer's bulb counts")
    rule.add(CountingCircles(tuple(sorted(cells_of(figures)))), *figures)


def examples() -> list[Example]:
    return [Example(CountingCircles(at("r1c2 r2c3 r3c4")), "212", {"circle-count": "1.1"})]
