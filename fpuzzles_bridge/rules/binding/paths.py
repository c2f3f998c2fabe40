"""Binding the rules of a path that the solver draws."""

from collections.abc import Mapping
from typing import Any

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.selection import listed_cells
from fpuzzles_bridge.rules.options import Option, add_option
from fpuzzles_bridge.rules.shapes.figure import Figure, alike, cells_of
from fpuzzles_bridge.variants.arrows import Arrow
from fpuzzles_bridge.variants.dungeon import Dungeon
from fpuzzles_bridge.variants.paths import (
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)

BULBS = add_option(
    "path-bulbs",
    {
        "yes": "for the path, an arrow's bulb is both an arrow cell and a circle",
        "no": "for the path, an arrow's bulb is neither an arrow cell nor a circle",
    },
)
EMPTY_BOX = add_option(
    "path-misses-box",
    {"yes": "the path may miss a box altogether", "no": "the path has a piece in every box"},
)


def settled(points: Mapping[str, Option], rule: Rule) -> dict[str, Any]:
    """For each open point, by its field: the user's choice, or the text's, or the default."""
    return {
        field: rule.ledger.choose(option) == "yes"
        for field, option in points.items()
        if field not in rule.values or rule.ledger.is_chosen(option)
    }


def _bulbs(rule: Rule) -> list[Cell]:
    arrows = (each for each in rule.ledger.constraints if isinstance(each, Arrow))
    return [arrow.bulb[0] for arrow in arrows if len(arrow.bulb) == 1]


def _takes_bulbs(rule: Rule) -> bool:
    return bool(_bulbs(rule) and (dict(rule.values) | settled({"bulbs": BULBS}, rule))["bulbs"])


def plain_circles(rule: Rule) -> list[Figure]:
    """The empty circles in cells that belong to no other clue. They must all look alike."""
    ledger = rule.ledger
    parts = {part for figure in ledger.figures for part in figure.parts}
    circles = [
        figure
        for figure in ledger.figures
        if figure.form == "circle" and figure not in parts
        if not (figure.text or figure.native or figure.flaw)
    ]
    is_uniform = all(alike(circle.colour, circles[0].colour) for circle in circles)
    require(
        is_uniform, "the circles are of several kinds, and the text does not say which it means"
    )
    return circles


def _circled(rule: Rule) -> dict[Cell, list[Figure]]:
    """The circled cells with their circles. A circle drawn over a bulb is that bulb."""
    bulbs = _bulbs(rule)
    found: dict[Cell, list[Figure]] = {cell: [] for cell in bulbs}
    for circle in plain_circles(rule):
        found.setdefault(circle.cells[0], []).append(circle)
        rule.ledger.explained.add(circle)
    left_out = () if _takes_bulbs(rule) else bulbs
    return {cell: found[cell] for cell in sorted(found) if cell not in left_out}


def _end(name: str, grid: Grid) -> Cell:
    """A cell by its name, or a corner by one such as "top-left"."""
    if "-" not in name:
        return Cell.parse(name)
    return Cell(1 if "top" in name else grid.rows, 1 if "left" in name else grid.columns)


@binds(Path, values=["ends", "silent"], late=True)
def _path(rule: Rule) -> None:
    ends = tuple(dict.fromkeys(_end(name, rule.grid) for name in rule.values.get("ends", ())))
    require(all(end in rule.grid for end in ends), "an end of the path is outside the grid")
    is_alone = not any(isinstance(each, Dungeon) for each in rule.ledger.constraints)
    require(is_alone, "a path besides the hero's tour is not modelled")
    if rule.values.get("silent"):
        rule.ledger.assume("the path may touch itself, as the text does not forbid it")
    rule.add(Path(ends, **rule.fields(Path)))


def _cells_meant(rule: Rule) -> tuple[Cells, list[Figure]]:
    """The cells of the marks, or of the constraints that the value `of` names."""
    if kind := rule.values.get("of"):
        cells = [c for each in rule.ledger.constraints if each.kind == kind for c in each.cells]
        if kind == "bulb" or (kind == "arrow" and _takes_bulbs(rule)):
            cells += _bulbs(rule)
        return tuple(cells), []
    [mark] = rule.marks
    if mark.form == "circle":
        circled = _circled(rule)
        return tuple(circled), [figure for figures in circled.values() for figure in figures]
    if mark.form == "cage":
        cages = [figure for figure in rule.ledger.figures if figure.form == "cage"]
        rule.ledger.explained.update(cage for cage in cages if not cage.text)
        return cells_of(cages), [cage for cage in cages if not (cage.text or cage.native)]
    return listed_cells(mark, rule.grid) or (), []


def _add_placing(kind: type[Constraint]) -> None:
    @binds(kind, values=["of", "bulbs"], marked=True, late=True)
    def bind(rule: Rule) -> None:
        cells, figures = _cells_meant(rule)
        require(cells, "the cells of which it speaks were not found")
        rule.add(kind(tuple(sorted(set(cells)))), *figures)


_add_placing(OnPath)
_add_placing(OffPath)


@binds(PathCount, values=["bulbs"], marked=True, late=True)
def _count(rule: Rule) -> None:
    circled = _circled(rule)
    require(circled, "no circle was found for it")
    for cell, figures in circled.items():
        rule.add(PathCount((cell,), **rule.fields(PathCount)), *figures)


@binds(PathInEverySquare)
def _every_square(rule: Rule) -> None:
    rule.add(PathInEverySquare())


@binds(PathInEveryBox)
def _every_box(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(PathInEveryBox())


@binds(OnePiecePerBox, late=True)
def _one_piece(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(OnePiecePerBox())
    stated = set(rule.ledger.constraints)
    squares = [set(square) for square in rule.grid.squares()]
    is_implied = PathInEveryBox() in stated or (
        PathInEverySquare() in stated
        and all(any(square <= set(box) for square in squares) for box in rule.grid.regions)
    )
    if not is_implied and rule.ledger.choose(EMPTY_BOX) == "no":
        rule.add(PathInEveryBox())
