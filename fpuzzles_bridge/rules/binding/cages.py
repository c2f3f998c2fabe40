"""Binding the rules on cages and areas."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cell, Cells, Grid, Vector
from fpuzzles_bridge.rules.binding.lines import sets_of
from fpuzzles_bridge.rules.binding.registry import (
    Rule,
    binds,
    binds_each,
    is_blank,
    number_of,
    require,
)
from fpuzzles_bridge.rules.binding.selection import is_literal
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.magic_squares import MagicSquare
from fpuzzles_bridge.variants.product_cages import ProductCage
from fpuzzles_bridge.variants.renbans import Renban
from fpuzzles_bridge.variants.thermometers import Thermometer
from fpuzzles_bridge.variants.unknown_totals import EqualSums

REPEATS = add_option(
    "cage-repeats",
    {"no": "no digit repeats in a cage", "yes": "digits may repeat in a cage"},
)
Area = tuple[Cells, list[Figure]]
_AREA_FORMS = ("region", "cell", "square")


def repeats_in(figure: Figure, rule: Rule) -> bool:
    """Whether digits may repeat in a cage: as the text says, or else by default."""
    if "repeats" in rule.values:
        return bool(rule.values["repeats"])
    if figure.form != "cage":
        return True
    if figure.native and not rule.ledger.is_chosen(REPEATS) and figure.native.kind == rule.name:
        return bool(getattr(figure.native, "repeats", False))
    if not _could_repeat(figure.cells, rule.grid):
        return False
    if rule.named and not rule.ledger.is_chosen(REPEATS):
        return False
    return rule.ledger.choose(REPEATS) == "yes"


def _could_repeat(cells: Cells, grid: Grid) -> bool:
    if len(cells) > len(grid.digits) or not grid.latin:
        return True
    box = grid.box_of.get
    return any(
        a.row != b.row and a.column != b.column and box(a, 0) != box(b, -1)
        for a, b in combinations(cells, 2)
    )


def _groups(figure: Figure, rule: Rule, value: str) -> list[Cells]:
    """A line or a diagonal stands for a cage where the text gives its value."""
    if figure.form == "cage":
        return [figure.cells]
    require(value in rule.values, f"the text gives no {value} for it")
    return sets_of(figure, rule, distinct=False)


@binds_each(KillerCage, "cage", "line", "diagonal", values=["summed"])
def _killer(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    total = rule.values.get("total")
    is_summed = rule.named or rule.values.get("summed") or "repeats" not in rule.values
    if not is_blank(figure):
        require(is_summed or figure.native, "no sentence says what its number means")
        require(total in (None, figure.number), f"the text gives it the total {total}")
        total = number_of(figure)
    elif total is None and rule.values.get("summed") and not rule.ledger.has_totals:
        rule.ledger.assume("no cage shows a total, so the rule on totals adds nothing")
    repeats, size, digits = repeats_in(figure, rule), len(figure.cells), rule.grid.digits
    is_default = "repeats" not in rule.values and not (repeats or figure.native)
    if is_default and not rule.ledger.is_chosen(REPEATS) and _could_repeat(figure.cells, rule.grid):
        said = f"the link lets its digits repeat, and the text does not (--option {REPEATS.name})"
        require("repeating" not in figure.qualities, said)
        is_possible = total is None or sum(digits[:size]) <= total <= sum(digits[-size:])
        hint = f"it needs a repeated digit, which the text does not allow (--option {REPEATS.name})"
        require(size <= len(digits) and is_possible, hint)
    return (KillerCage(cells, total, repeats) for cells in _groups(figure, rule, "total"))


@binds_each(ProductCage, "cage", "line", "diagonal")
def _product(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    repeats = repeats_in(figure, rule)
    product = rule.values.get("product") if is_blank(figure) else number_of(figure)
    for cells in _groups(figure, rule, "product"):
        if product is None:
            yield KillerCage(cells, None, repeats)
        else:
            yield ProductCage(cells, product, repeats)


@binds_each(LookAndSayCage, "cage")
def _look_and_say(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    text = figure.text.replace(" ", "")
    require(text.isdecimal() and len(text) % 2 == 0, "its text is not pairs of a count and a digit")
    counts = tuple(zip(map(int, text[::2]), map(int, text[1::2]), strict=True))
    yield LookAndSayCage(figure.cells, counts)


def areas(
    figures: Sequence[Figure],
    rule: Rule,
    size: int | None = None,
    steps: Sequence[Vector] = ORTHOGONAL,
) -> list[Area]:
    """The areas that figures mark: each cage or line, and each patch of one colour of shading.

    With `size`, shading must fall into areas of so many cells, which need not be connected.
    """
    found: list[Area] = [(f.cells, [f]) for f in figures if len(f.cells) > 1 or f.form == "cage"]
    single = [figure for figure in figures if len(figure.cells) == 1 and figure.form != "cage"]
    for shading in grouped(single, lambda figure: figure.colour).values():
        at = grouped(shading, lambda figure: figure.cells[0])
        parts = patches(at, steps) if size is None else _regions(tuple(sorted(at)), rule, size)
        found += [(cells, [figure for cell in cells for figure in at[cell]]) for cells in parts]
    return found


def _regions(cells: Cells, rule: Rule, size: int) -> list[Cells]:
    """A source's hidden cages tell apart regions that touch."""
    hidden = [f.cells for f in rule.ledger.figures if f.form == "hidden" and {*f.cells} <= {*cells}]
    ways = ([cells], hidden, patches(cells, ORTHOGONAL), patches(cells, KING))
    for parts in ways:
        if sum(map(len, parts)) == len(cells) and all(len(part) == size for part in parts):
            return [tuple(sorted(part)) for part in parts]
    is_one = len(cells) < size and len(ways[2]) == 1
    require(is_one, f"the marked cells do not fall into regions of {size}")
    return [cells]


@binds(ExtraRegion, *_AREA_FORMS, "line", "diagonal", rides=("cage",), values=["digits"])
def _extra_region(rule: Rule) -> None:
    size, digits = len(rule.grid.digits), rule.values.get("digits", rule.grid.digits)
    require(set(digits) == set(rule.grid.digits), "its digits are not those of the grid")
    for cells, figures in areas(rule.figures, rule, size):
        is_whole = len(cells) == size or (len(cells) < size and rule.named)
        require(is_whole, f"a region has {len(cells)} cells, for {size} digits")
        rule.add(ExtraRegion(cells), *figures)


@binds("windoku", *_AREA_FORMS, rides=("cage",), optional=True)
def _windoku(rule: Rule) -> None:
    grid = rule.grid
    require((grid.rows, grid.columns) == (9, 9), "the usual windows need a 9x9 grid")
    windows = [
        tuple(Cell(top + r, left + c) for r in range(3) for c in range(3))
        for top in (2, 6)
        for left in (2, 6)
    ]
    marked = set(cells_of(rule.figures))
    is_usual = not marked or marked == {cell for window in windows for cell in window}
    require(is_usual, "the marked cells are not the four usual windows")
    for window in windows:
        rule.add(ExtraRegion(window), *(f for f in rule.figures if f.cells[0] in window))


@binds(EqualSums, *_AREA_FORMS, "line", rides=("cage",), late=True)
def _equal_sums(rule: Rule) -> None:
    found = areas(rule.figures, rule)
    require(len(found) > 1, "it needs two marked areas, and there is one")
    is_split = rule.is_split(EqualSums)
    require(not is_split, "it is not clear whether its kinds of mark all share one sum")
    require(all(len(f.pieces) < 2 for f in rule.figures), "its lines meet, so they may be one")
    split = (c.cells for c in rule.ledger.constraints if c.kind == "region-sum-line")
    is_whole = {*map(frozenset, split)}.isdisjoint(frozenset(cells) for cells, _ in found)
    require(is_whole, "it may speak of each line's total, or of the sum of its segments")
    if any(figure.form == "cage" and not figure.native for figure in rule.figures):
        _assume_repeats(rule)
    rule.add(EqualSums(groups=tuple(cells for cells, _ in found)), *rule.figures)


def _assume_repeats(rule: Rule) -> None:
    rule.ledger.assume("digits may repeat in a cage with no total, unless the text bars it")


@binds(Clone, *_AREA_FORMS, rides=("cage",))
def _clone(rule: Rule) -> None:
    """Areas pair up within their colour where every colour has several, and else by shape."""
    ways = (
        way
        for steps in (ORTHOGONAL, KING)
        for way in _twins(areas(rule.figures, rule, steps=steps))
    )
    paired = next((way for way in ways if all(len(twins) > 1 for twins in way)), [])
    require(paired, "an area has no other of the same shape")
    for (first, figures), *twins in paired:
        for cells, others in twins:
            rule.add(Clone(tuple(sorted(first)), tuple(sorted(cells))), *figures, *others)


def _twins(found: list[Area]) -> Iterator[list[list[Area]]]:
    found = _without_undercoat(found)
    yield list(grouped(found, lambda area: (area[1][0].colours, _shape(area[0]))).values())
    by_shape = list(grouped(found, lambda area: _shape(area[0])).values())
    if all(len(twins) == 2 for twins in by_shape):
        yield by_shape


def _without_undercoat(found: list[Area]) -> list[Area]:
    """Leave out a colour that only lies beneath all the others."""
    layers = grouped(found, lambda area: area[1][0].colour)
    coats = Counter(cell for cells, _ in found for cell in cells)
    if min(coats.values()) > 1:
        for colour, layer in layers.items():
            if sum(len(cells) for cells, _ in layer) == len(coats):
                return [area for area in found if area[1][0].colour != colour]
    return found


def _shape(cells: Cells) -> frozenset[Vector]:
    return frozenset(map(min(cells).to, cells))


@binds(MagicSquare, *_AREA_FORMS, rides=("cage",))
def _magic_square(rule: Rule) -> None:
    square = frozenset(Vector(down, right) for down in range(3) for right in range(3))
    for cells, figures in areas(rule.figures, rule):
        require(_shape(cells) == square, "the marked area is not a 3x3 square")
        box_of = rule.grid.box_of
        is_a_box = cells[0] in box_of and len({box_of.get(cell) for cell in cells}) == 1
        if not is_a_box:
            rule.ledger.assume("no digit repeats in a magic square")
            rule.add(ExtraRegion(tuple(sorted(cells))), *figures)
        rule.add(MagicSquare(tuple(sorted(cells))), *figures)


def _one_group(rule: Rule, kind: type[Constraint]) -> Cells:
    """The cells of a rule that takes its shaded or listed cells together."""
    are_houses = any(is_literal(mark) and not mark.cells for mark in rule.marks)
    is_clear = not (are_houses or rule.is_split(kind))
    require(is_clear, "it is not clear which of its cells count together")
    return tuple(sorted(cells_of(rule.figures)))


@binds("cells-total", "cell", "region", values=["total"], suits=is_blank)
def _cells_total(rule: Rule) -> None:
    cells, digits = _one_group(rule, KillerCage), rule.grid.digits
    total: int = rule.values["total"]

    def can_make(group: Cells) -> bool:
        return len(group) * digits[0] <= total <= len(group) * digits[-1]

    colours = grouped(rule.figures, lambda figure: figure.colour).values()
    for parts in (patches(cells, ORTHOGONAL), patches(cells, KING), [*map(cells_of, colours)]):
        is_each = len(parts) > 1 and all(can_make(tuple(part)) for part in parts)
        require(not is_each, "the total may be that of each patch, or of them all")
    require(can_make(cells), f"its {len(cells)} cells cannot sum to {total}")
    rule.add(KillerCage(cells, total, True), *rule.figures)


@binds("cells-consecutive", "cell", suits=is_blank)
def _cells_consecutive(rule: Rule) -> None:
    cells = _one_group(rule, Renban)
    require(len(cells) == 2, "it is not clear which of its cells are consecutive")
    rule.add(Renban(cells), *rule.figures)


@binds_each("rising-cage", "cage", values=["across", "down"], suits=is_blank)
def _rising_cage(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    cells = sorted(figure.cells)
    lanes = [*grouped(cells, lambda cell: cell.row).values()] if "across" in rule.values else []
    if "down" in rule.values:
        lanes += grouped(cells, lambda cell: cell.column).values()
    is_clear = len(rule.values) == 2 or len(lanes) == 1
    require(is_clear, "it is not clear whether the rise goes on from one row or column to the next")
    for lane in (tuple(lane) for lane in lanes if len(lane) > 1):
        require(len(patches(lane, ORTHOGONAL)) == 1, "the rise may or may not go on across a gap")
        yield Thermometer(lane)
