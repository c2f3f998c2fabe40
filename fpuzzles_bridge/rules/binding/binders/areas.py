"""The areas that cages, lines and shading mark."""

from collections.abc import Sequence

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cells, Vector
from fpuzzles_bridge.rules.binding.matching.selection import is_literal
from fpuzzles_bridge.rules.binding.registry import Rule, require
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.shapes.places import grouped, patches

Area = tuple[Cells, list[Figure]]
AREA_FORMS = ("region", "cell", "square")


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


def shape_of(cells: Cells) -> frozenset[Vector]:
    return frozenset(map(min(cells).to, cells))


def one_group(rule: Rule, kind: type[Constraint]) -> Cells:
    """The cells of a rule that takes its shaded or listed cells together."""
    are_houses = any(is_literal(mark) and not mark.cells for mark in rule.marks)
    is_clear = not (are_houses or rule.is_split(kind))
    require(is_clear, "it is not clear which of its cells count together")
    return tuple(sorted(cells_of(rule.figures)))
