"""Binding Rellik cages, lines and runs."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.rules.binding.lines import paths_of
from fpuzzles_bridge.rules.binding.paths import settled
from fpuzzles_bridge.rules.binding.registry import (
    Rule,
    binds,
    binds_each,
    is_blank,
    number_of,
    require,
)
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.rellik import RellikCage, RellikLine, RellikRun

REPEATS = add_option(
    "rellik-repeats",
    {
        "yes": "digits may repeat in a Rellik cage or line, as the text does not forbid it",
        "no": "no digit repeats in a Rellik cage or line",
    },
)


def _repeats(cells: Cells, rule: Rule) -> bool:
    """The question arises only for cells that share no house."""
    is_moot = any(set(cells) <= set(house) for house in rule.grid.houses.values())
    if is_moot and "repeats" not in rule.values:
        return REPEATS.default == "yes"
    return bool((dict(rule.values) | settled({"repeats": REPEATS}, rule))["repeats"])


def _require_numbered_boxes(grid: Grid) -> None:
    is_regular = grid.regions and all(map(_is_rectangle, grid.regions))
    in_order = sorted(grid.regions, key=min) == list(grid.regions)
    require(is_regular and in_order, "it is not clear how this grid's boxes are numbered")


def _is_rectangle(cells: Cells) -> bool:
    return len(cells) == len({cell.row for cell in cells}) * len({cell.column for cell in cells})


@binds_each(RellikCage, "cage")
def _cage(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    value, cells = rule.values.get("value", "printed"), figure.cells
    require(value == "printed" or is_blank(figure), "it has a number besides the one in the text")
    if value == "box":
        _require_numbered_boxes(rule.grid)
        value, *others = {rule.grid.box_of.get(cell, 0) for cell in cells}
        require(value and not others, "it does not lie in one box")
    elif value == "length":
        value = len(cells)
    elif value == "printed":
        value = number_of(figure)
    yield RellikCage(cells, value, _repeats(cells, rule))


def _label(line: Figure, rule: Rule) -> Figure:
    """The one number that is written in a cell of the line, and of no other Rellik line."""
    labels = [
        figure
        for figure in rule.ledger.figures
        if figure.form in ("text", "circle", "square", "cage") and figure.number is not None
        if len(figure.cells) == 1 and figure.cells[0] in line.cells
        if figure not in rule.ledger.explained
    ]
    require(len(labels) == 1, "it does not have exactly one number")
    hosts = [other for other in rule.figures if labels[0].cells[0] in other.cells]
    require(hosts == [line], "its number could belong to another line")
    return labels[0]


@binds(RellikLine, "line", late=True)
def _line(rule: Rule) -> None:
    value, by_box = rule.values.get("value"), bool(rule.values.get("by_box"))
    if value == "box":
        _require_numbered_boxes(rule.grid)
    for figure in rule.figures:
        labels = [_label(figure, rule)] if value is None else []
        ways = paths_of(figure, rule)
        require(len(ways) == 1 or not labels, "lines meet, and there is only one number for them")
        for cells in ways:
            if cells[0] == cells[-1]:
                require(not by_box and value != "box", "a loop cut by boxes is not modelled")
            barred = number_of(labels[0]) if value is None else value
            line = RellikLine(cells, barred, by_box and value != "box", _repeats(cells, rule))
            rule.add(line, figure, *labels)
        rule.ledger.explained.update(labels)


@binds(RellikRun)
def _run(rule: Rule) -> None:
    value = rule.values["value"]
    require(rule.grid.regions, "the grid has no boxes")
    if value == "box":
        _require_numbered_boxes(rule.grid)
    separate = bool(rule.values.get("separate"))
    closed = separate and bool(rule.values.get("closed"))
    for number, box in enumerate(rule.grid.regions, 1):
        barred = {"box": number, "length": None}.get(value, value)
        rule.add(RellikRun(box, barred, separate, closed))
