"""Binding the rules that a mark in a cell gives."""

from collections.abc import Iterator
from typing import Any

from fpuzzles_bridge.model.bases import CellRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds, binds_each, require
from fpuzzles_bridge.rules.binding.selection import is_placed
from fpuzzles_bridge.rules.shapes.figure import Figure, alike, cells_of
from fpuzzles_bridge.variants.candidates import Candidates
from fpuzzles_bridge.variants.counting_circles import CountingCircles
from fpuzzles_bridge.variants.extremes import Extreme, Maximum, Minimum
from fpuzzles_bridge.variants.indexing import Indexer
from fpuzzles_bridge.variants.parity import Even, Odd

_MARKED = ("cell", "region", "diamond")
_RIDES = ("line", "cage", "thermometer", "diagonal")
_CHOICES = ("third", "above", "below")
_THIRDS = ("low", "middle", "high")


def _is_plain(figure: Figure) -> bool:
    """Text or small arrows in a cell need a rule of their own."""
    return not figure.text and figure.qualities.isdisjoint(("inward", "outward"))


def _unlike_ends(rule: Rule) -> list[Figure]:
    """The rule's hollow marks at the ends of lines, where it has filled marks as well."""
    hollow = [figure for figure in rule.figures if "hollow" in figure.qualities]
    if len(hollow) in (0, len(rule.figures)):
        return []
    ends = {part for figure in rule.ledger.figures for part in figure.parts}
    return [figure for figure in hollow if figure in ends]


def _add_parity(kind: type[CellRule], *forms: str) -> None:
    @binds(kind, *forms, *_MARKED, "line", suits=_is_plain, rides=_RIDES, pairing="parity")
    def bind(rule: Rule) -> None:
        ledger = rule.ledger
        ledger.doubt(_unlike_ends(rule), "it ends a line, and may be only that line's")
        for figure in rule.figures:
            if figure.form != forms[0] and not any(mark.form for mark in rule.marks):
                ledger.doubt([figure], f"the text does not say that such a mark is {rule.name}")
            for cell in () if figure in ledger.doubts else figure.cells:
                rule.add(kind((cell,)), figure, *figure.parts)


_add_parity(Odd, "circle", "square")
_add_parity(Even, "square", "circle")


@binds_each(
    Candidates,
    "circle",
    "square",
    *_MARKED,
    "line",
    "text",
    values=_CHOICES,
    rides=_RIDES,
    reads="text",
)
def _candidates(figure: Figure, rule: Rule) -> Iterator[Constraint]:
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


def digits_in(figure: Figure, rule: Rule) -> tuple[int, ...]:
    """The digits that a figure's text lists. Above 9 they must be set apart."""
    words = figure.text.replace(",", " ").split()
    parts = words if rule.grid.digits[-1] > 9 else list("".join(words))
    require(parts and all(p.isdecimal() and len(p) < 4 for p in parts), "its text is not digits")
    digits = tuple(map(int, parts))
    require(set(digits) <= set(rule.grid.digits), "it lists a digit that the grid does not use")
    return digits


def _add_extreme(kind: type[Extreme], opposite: str) -> None:
    def suits(figure: Figure) -> bool:
        return opposite not in figure.qualities and not figure.text

    @binds(kind, *_MARKED, "square", "circle", suits=suits, pairing="extreme", reads="arrows")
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


_add_extreme(Minimum, "outward")
_add_extreme(Maximum, "inward")


@binds_each(Indexer, *_MARKED, "square", "circle", suits=_is_plain, rides=("cage",))
def _indexer(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    grid = rule.grid
    require("axis" in rule.values, "the text does not say what it indexes")
    counts = tuple(range(1, grid.rows + 1))
    require(grid.digits == counts and grid.rows == grid.columns, "the digits are not positions")
    if "listed" in figure.qualities and not _is_shaded_alike(figure, rule):
        raise Doubt("only some of the listed cells are shaded, and the rule may be for those alone")
    axes: list[Any] = ["row", "column"] if rule.values["axis"] == "both" else [rule.values["axis"]]
    return (Indexer((cell,), axis) for cell in figure.cells for axis in axes)


def _is_shaded_alike(listed: Figure, rule: Rule) -> bool:
    """Whether a cell that the text lists is shaded, or else none of those listed with it is."""
    [cell], grid, shaded = listed.cells, rule.grid, rule.ledger.shaded
    lane = grid.row(cell.row) if rule.values["axis"] == "row" else grid.column(cell.column)
    return cell in shaded or shaded.isdisjoint(cells_of(rule.figures) if rule.named else lane)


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


@binds(CountingCircles, "circle", "square", "diamond", "cell", suits=_is_plain, bulbs=True)
def _counting_circles(rule: Rule) -> None:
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
