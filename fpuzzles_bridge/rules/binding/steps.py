"""Binding the rarer rules along lines."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.binding.lines import add_loopable, add_stepwise, paths_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.variants.indexing import IndexLine
from fpuzzles_bridge.variants.modular import UnimodularLine
from fpuzzles_bridge.variants.step_lines import NonConsecutiveLine, StepLine

add_stepwise(NonConsecutiveLine)
add_stepwise(StepLine)
add_loopable(UnimodularLine)


@binds_each(IndexLine, "line")
def _index_line(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    diamonds = [
        mark
        for mark in rule.ledger.figures
        if mark.form == "diamond" and not mark.text and mark.cells[0] in figure.cells
    ]
    for path in paths_of(figure, rule):
        starts = [mark for mark in diamonds if mark.cells[0] in (path[0], path[-1])]
        is_clear = len({mark.cells for mark in starts}) == 1 and path[0] != path[-1]
        require(is_clear, "it needs a diamond at one end only, to show where it starts")
        rule.ledger.explained.update(starts)
        line = IndexLine(path if starts[0].cells[0] == path[0] else path[::-1])
        rule.add(line, figure, *starts)
        yield line
