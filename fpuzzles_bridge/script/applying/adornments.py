"""The marks that belong to the look of a kind which a script states on a plain line."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.rules.binding.checks import leftovers
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes.figure import Figure, alike
from fpuzzles_bridge.script.draft import Statement
from fpuzzles_bridge.variants.script_rules import ScriptRule

_MARKS = ("circle", "dot", "diamond")


def adornments(
    groups: Iterable[Sequence[Figure]], statements: Sequence[Statement], puzzle: Puzzle
) -> Iterator[Sequence[Figure]]:
    """The groups of which each mark is such a one: a bulb, a line's end or a zipper's middle.

    One mark that lies elsewhere, or has a text, shows that its whole group means something else.
    """
    groups = [g for g in groups if all(f.form in _MARKS and not (f.text or f.flaw) for f in g)]
    lines = [
        (each.constraint, figure.source)
        for each in (statements if groups else ())
        if each.constraint is not None and not isinstance(each.constraint, ScriptRule)
        for figure in each.figures
        if figure.form == "line" and set(figure.cells) == set(each.constraint.involved)
    ]
    if lines:
        marks = [mark for group in groups for mark in group]
        found = {*_in_looks(marks, lines, puzzle), *_passed_over(marks, lines, puzzle)}
        yield from filter(found.issuperset, groups)


def _in_looks(
    marks: Sequence[Figure], lines: Sequence[tuple[Constraint, Figure]], puzzle: Puzzle
) -> Iterator[Figure]:
    usual = {
        (shape.centre, "circle" if shape.rounded else "diamond"): line
        for rule, line in lines
        for shape in draw(rule, puzzle.grid, "")
        if isinstance(shape, Shape) and not shape.text
    }
    for mark in (each for each in marks if len(each.cells) == 1):
        line = usual.get((mark.cells[0].centre, mark.form))
        if line and any(alike(colour, line.colour) for colour in mark.colours):
            yield mark


def _passed_over(
    marks: Sequence[Figure], lines: Sequence[tuple[Constraint, Figure]], puzzle: Puzzle
) -> set[Figure]:
    """What the reader would pass over, had it read these rules itself."""
    ledger = Ledger(replace(puzzle, clues=()), {})
    for rule, line in lines:
        ledger.add(rule, ())
        ledger.explained.add(line)
    ledger.figures = [*ledger.explained, *marks]
    return set(marks).difference(leftovers.unread_figures(ledger))
