"""Rules that ISS has no name for, spelt out with its `And` and `Or`.

To read one back, we guess the rule from the item's cells, spell the guess, and compare.
"""

import math
from collections.abc import Iterator
from functools import singledispatch
from itertools import islice, permutations

from fpuzzles_bridge.formats.common.lines import rolled, unrolled
from fpuzzles_bridge.formats.iss.pairs import Name, write_named
from fpuzzles_bridge.formats.iss.syntax import GIVEN, Item, composite, find_cell, given, item
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.product_cages import ProductCage
from fpuzzles_bridge.variants.lines.entropy import GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular
from fpuzzles_bridge.variants.lines.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich

_MOST_BRANCHES = 500
_LARGEST_PRODUCT_CAGE = 12


@singledispatch
def spell(constraint: Constraint, grid: Grid, seen: Grid) -> Item | None:
    """The item for a constraint on `grid`, which ISS sees as `seen`; None if there is none."""
    return None


@spell.register
def _(line: SequenceLine, grid: Grid, seen: Grid) -> Item:
    starts = range(len(line.cells) - 2)
    return composite("And", (item("Sum", "0_=_1_-2_1", *line.cells[i : i + 3]) for i in starts))


@spell.register
def _(line: SameDifferenceLine, grid: Grid, seen: Grid) -> Item:
    steps = (Name("difference", step) for step in range(len(seen.digits)))
    return composite("Or", (write_named("Pair", n, [unrolled(line)], grid, seen) for n in steps))


@spell.register
def _(clone: Clone, grid: Grid, seen: Grid) -> Item:
    twins = zip(clone.cells, clone.twins, strict=True)
    return composite("And", (item("SameValues", 2, a, b) for a, b in twins if a != b))


@spell.register
def _(cage: ProductCage, grid: Grid, seen: Grid) -> Item | None:
    if cage.product < 1 or len(cage.cells) > _LARGEST_PRODUCT_CAGE:
        return None
    digits = tuple(digit for digit in grid.digits if digit)
    choices = _factorings(cage.product, len(cage.cells), digits, cage.repeats)
    branches = [
        item("ContainExact", "_".join(map(str, factors)), *cage.cells)
        for factors in islice(choices, _MOST_BRANCHES + 1)
    ]
    return composite("Or", branches) if len(branches) <= _MOST_BRANCHES else None


def _factorings(
    product: int, count: int, digits: tuple[int, ...], repeats: bool
) -> Iterator[tuple[int, ...]]:
    """Each way to make a product of `count` digits, which are listed from the least up."""
    if count == 0 and product == 1:
        yield ()
    for place, digit in enumerate(digits if count else ()):
        if product % digit == 0 and digit**count <= product <= digits[-1] ** count:
            rest = digits[place + (not repeats) :]
            for factors in _factorings(product // digit, count - 1, rest, repeats):
                yield digit, *factors


@spell.register
def _(mark: Indexer, grid: Grid, seen: Grid) -> Item:
    house = mark.house(grid)
    position = house.index(mark.cell) + 1
    branches = (
        composite("And", {given(mark.cell, [digit]): 0, given(target, [position]): 0})
        for digit, target in enumerate(house, 1)
        if digit in grid.digits and position in grid.digits
    )
    return composite("Or", branches)


@spell.register
def _(clue: Sandwich, grid: Grid, seen: Grid) -> Item | None:
    crusts = clue.crusts or (grid.digits[0], grid.digits[-1])
    if not grid.latin or not set(crusts) <= set(grid.digits):
        return None
    branches = []
    for (i, a), (j, b) in permutations(enumerate(clue.cells), 2):
        between = clue.cells[min(i, j) + 1 : max(i, j)]
        total = [item("Sum", clue.value, *between)] if between else []
        if total or clue.value == 0:
            branches.append(composite("And", [given(a, crusts[:1]), given(b, crusts[1:]), *total]))
    return composite("Or", branches)


@spell.register
def _(rule: GlobalEntropy | GlobalModular, grid: Grid, seen: Grid) -> Item:
    groups = grid.digit_thirds()
    if isinstance(rule, GlobalModular):
        groups = tuple(tuple(d for d in grid.digits if d % 3 == rest) for rest in range(3))
    somewhere = (
        composite("Or", (given(cell, group) for cell in square))
        for square in grid.squares()
        for group in groups
    )
    return composite("And", somewhere)


def recognise(found: Item, grid: Grid) -> Constraint | None:
    """The constraint that `spell` would write as exactly this item."""
    return next((rule for rule in _guesses(found, grid) if spell(rule, grid, grid) == found), None)


def _guesses(found: Item, grid: Grid) -> Iterator[Constraint]:
    leaves = list(found.leaves())
    listed = [_cells_of(leaf) for leaf in leaves]
    if not listed or not all(listed) or not all(cell in grid for row in listed for cell in row):
        return
    first, name = listed[0], leaves[0].name
    if name == "Sum" and len(first) == 3:
        yield SequenceLine(first[:2] + tuple(row[-1] for row in listed))
    elif name == "Pair" and len(first) > 1 and len(leaves) == len(grid.digits):
        yield rolled(SameDifferenceLine, first)
    elif name == "SameValues":
        yield Clone(tuple(row[0] for row in listed), tuple(row[-1] for row in listed))
    elif name == "ContainExact" and len(first) <= _LARGEST_PRODUCT_CAGE:
        product = math.prod(_numbers(leaves[0].arguments[0])[: len(first)])
        yield from (ProductCage(first, product, repeats) for repeats in (False, True))
    elif name == GIVEN and found.name == "And" and len(leaves) >= len(grid.cells):
        yield from (GlobalEntropy(), GlobalModular())
    elif name == GIVEN and found.name == "Or":
        yield from (Indexer(first[:1], axis) for axis in ("box", "row", "column"))
        if len(leaves) >= min(grid.rows, grid.columns) ** 2 // 2:
            yield from _sandwiches(leaves, listed, grid)


def _sandwiches(leaves: list[Item], listed: list[Cells], grid: Grid) -> Iterator[Constraint]:
    crusts = [digit for leaf in leaves[:2] for digit in _numbers(leaf.arguments[0])]
    totals = (_numbers(leaf.arguments[0]) for leaf in leaves if leaf.name == "Sum")
    total = next(totals, [])
    if len(set(crusts)) == len(crusts) == 2 and total and len(listed) > 1:
        start = listed[0][0]
        for step in (start.to(other) for other in grid.neighbours(start)):
            clue = start.moved(step.reversed())
            if clue not in grid:
                yield Sandwich(grid.ray(clue, step), clue, total[0], (crusts[0], crusts[1]))


def _cells_of(leaf: Item) -> Cells:
    found = (find_cell(argument.partition("_")[0]) for argument in leaf.arguments)
    return tuple(cell for cell in found if isinstance(cell, Cell))


def _numbers(argument: str) -> list[int]:
    return [int(part) for part in argument.split("_") if part.isdecimal() and len(part) < 5]
