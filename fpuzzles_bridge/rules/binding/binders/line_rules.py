"""The binders that rules along lines share."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.rules.binding.binders.tracing import paths_of, step_paths
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import grouped

LINE_RIDES = ("thermometer", "arrow", "diagonal")
"""The marks on which a line's rule may lie besides their own."""
_USUAL_DIGITS = 9


def loopable(kind: type[Loopable], path: Cells, rule: Rule, **fields: object) -> Constraint:
    """The constraint on a path, which is closed if it returns to its first cell."""
    closed = len(path) > 3 and path[0] == path[-1]
    values: dict[str, Any] = rule.fields(kind) | fields | {"closed": closed}
    return kind(path[:-1] if closed else path, **values)


def stated_value(name: str, rule: Rule, figure: Figure) -> dict[str, object]:
    """A difference that a rule's name implies is the usual one only among nine digits."""
    if len(rule.grid.digits) == _USUAL_DIGITS or (name in rule.values and not rule.named):
        return {}
    if figure.native and figure.native.kind == rule.name:
        return {name: getattr(figure.native, name)}
    raise Doubt(f"the text does not give the {name}, which is not settled for these digits")


def bind_open_line(kind: type[Line]) -> None:
    """Enter a kind whose line needs two ends."""

    @binds_each(kind, "line", rides=LINE_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        for path in paths_of(figure, rule):
            require(path[0] != path[-1], "it is a loop, and the rule needs two ends")
            yield kind(path)


def bind_loopable(kind: type[Loopable]) -> None:
    """Enter a kind whose rule holds on each line from end to end."""

    @binds_each(kind, "line", rides=LINE_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return (loopable(kind, path, rule) for path in paths_of(figure, rule))


def bind_stepwise(kind: type[Loopable]) -> None:
    """Enter a kind whose rule is on each two neighbours, so that its line may fork."""

    @binds_each(kind, "line", rides=LINE_RIDES)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        return (loopable(kind, path, rule) for path in step_paths(figure))


def bind_line_between(kind: type[Line], *outlines: str) -> None:
    """Enter a kind whose line runs between two marks with one of those outlines."""

    @binds_each(kind, "line")
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        ends = [part for part in figure.parts if part.form in outlines and not part.text]
        stops = frozenset(end.cells[0] for end in ends)
        rule.ledger.explained.update(_own_ends(ends))
        fields = rule.fields(kind)
        if "difference" in kind.__struct_fields__:
            fields |= stated_value("difference", rule, figure)
        for path in paths_of(figure, rule, stops):
            is_capped = path[0] in stops and path[-1] in stops and path[0] != path[-1]
            require(is_capped, f"it does not run from one {outlines[0]} to another")
            yield kind(path, **fields)


def _own_ends(ends: list[Figure]) -> list[Figure]:
    """The marks that are the line's own. Of several in a cell, those are the hollow ones, in the
    style that its ends most often have."""
    usual = Counter(map(_end_style, ends))

    def rank(end: Figure) -> tuple[bool, int]:
        return "hollow" in end.qualities, usual[_end_style(end)]

    stacks = grouped(ends, lambda end: end.cells).values()
    return [end for stack in stacks for end in stack if rank(end) == max(map(rank, stack))]


def _end_style(end: Figure) -> object:
    return end.colours, round(end.size, 1)
