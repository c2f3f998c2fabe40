"""What a rule text says, before any of it is bound to a drawing.

`rules.text.read_text` gives one `Said` for each sentence. An understood sentence holds statements,
and each statement is a rule or a remark.

A **rule** is named by the tag of its constraint kind, and its `values` are named by that kind's
fields. A value that the text leaves out is absent: it then comes from the drawing (a cage's
total), from another sentence on the same marks, or from the kind's default. These rules take
more than their kind's fields, or have no kind of their own:

    arrow             pill: the text explains bulbs of several cells
    renban            length: the number of digits that the text gives each line
    killer-cage       summed: the text says that cages sum to their clue, or to `total`
    difference, ratio, pair-sum
                      numbered: a number on the mark is the value; `value` is for those without
    no-difference, no-ratio, no-pair-sum
                      on all neighbours, but for those that one of `marks` joins; values: several
    greater-than      points: "smaller" or "larger", the digit at which the sign points
    minimum, maximum  against the orthogonal neighbours that lack the mark
    candidates        digits, or third: "low", "middle" or "high"; or `above` or `below` a number
    outside-digits, frame-sum
                      depth: how many of the nearest cells the clue speaks of
    digit-count       each: every mark counts by itself; differ: the digits are all different;
                      apart: each kind of mark counts by itself
    indexer           axis, or "both" for row and column; the marks may be whole rows or columns
    equal-sums        each of the marks is one group
    clone             marks of one shape hold the same digits in the same places
    diagonal          which: "both", "rising", "falling" or "marked"
    extra-region      each mark, or each connected patch of shaded cells, is one region; with
                      `digits`, it holds them all, so it has a cell for each of the grid's digits
    rising-arrow      towards: "circle" or "tip", where the digits of the shaft are greatest
    rising-cage       across, down: digits rise along the cage's rows, and down its columns
    cells-total       the shaded or listed cells together sum to `total`
    cells-consecutive the two shaded or listed cells hold consecutive digits
    equal-digits      each line or cage holds one digit throughout
    scattered-region  one of the grid's regions is in pieces
    windoku           the four usual windows are extra regions

A **remark** changes or limits other rules, so binding must honour it or verify it. One that does
not fit the puzzle makes its sentence unread. `REMARKS` lists them. A remark with neither `marks`
nor an `about` value speaks of every rule to which it could apply.
"""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from fpuzzles_bridge.model.geometry import Cells

Value = int | str | bool | tuple[Any, ...]

REMARKS = {
    "sudoku": "no digit repeats in a row, a column or a box",
    "latin": "no digit repeats in a row or a column; nothing is said of boxes",
    "no-boxes": "the grid has no boxes",
    "irregular": "the regions are drawn, and are not the usual boxes",
    "digits": "the grid is filled with `digits`",
    "size": "the grid has `rows` and `columns`",
    "box-size": "each box has `rows` and `columns`, or the other way round",
    "all-given": "where none of the marks stands, their rule does not hold",
    "not-all-given": "the lack of a mark says nothing",
    "repeats": "digits on the marks may repeat, where other rules allow it",
    "distinct": "no digit repeats on any one of the marks",
    "separate": "marks that cross or touch are separate clues, and a line does not branch; with a "
    "`course`, they go straight on at a crossing ('through'), never bend ('straight'), or are "
    "as they were drawn, even where they meet end to end ('apart')",
    "drawn": "the `tree` is true of how the marks are drawn, which is checked",
    "on-every": "each of the marks has the rule that it is `about`; `sure` if it says all or both",
    "worth-for": "values, and not digits, count for the rules on the marks",
    "liars": "so many of the clues, or of those on the marks, are `wrong` or are `right`",
    "decoration": "the marks mean nothing",
    "fog": "fog hides clues, and changes no rule",
    "solution-code": "`spec` is the instruction for the solution code; with `goes-on`, more of it",
}

MARK_FORMS = {
    "line": "a line through cells",
    "thermometer": "a line with a bulb at one end",
    "arrow": "an arrow in the grid, with its circle or pill; or, `outside`, a little killer's",
    "cage": "a dashed outline",
    "dot": "a small mark on the edge between two cells",
    "circle": "a circle, in a cell unless a quality says otherwise",
    "square": "a square",
    "diamond": "a diamond",
    "letter": "the letter `text` on an edge, such as X or V",
    "inequality": "a < or > sign, or a chevron, on an edge",
    "cell": "cells that are shaded in one of `colours`, or that are listed",
    "region": "an area of cells, shaded or outlined",
    "clue": "a number outside the grid",
    "text": "words or letters that are written in the grid",
    "diagonal": "a line from corner to corner of the grid",
}

QUALITIES = {
    "thick", "thin", "large", "small", "light", "dark", "dashed", "solid", "hollow",
    "shaded",  # in any colour but white
    "outside", "edge", "corner",  # where the mark stands
    "central",  # the cell in the middle of the grid
    "numbered", "unnumbered",
    "closed",  # a loop
    "circle-ends", "diamond-ends", "square-ends",  # what a line runs between
    "inward", "outward",  # the small arrows of minimum and maximum cells
}  # fmt: skip

COLOURS = {
    "red", "orange", "yellow", "gold", "green", "teal", "turquoise", "cyan", "blue", "purple",
    "lavender", "violet", "magenta", "pink", "peach", "brown", "beige", "grey", "black", "white",
}  # fmt: skip


class Mark(Struct, frozen=True, omit_defaults=True):
    """The drawings of which a sentence speaks: "thick green lines", "the cage in box 5".

    `form` is one of `MARK_FORMS`, or empty where the text gives only a colour or a place. A drawing
    has any one of `colours` and all of `qualities`. Where the text lists `cells`, `rows`,
    `columns` or `boxes`, the mark lies in them; with the form "cell" and no colour or quality it
    is those cells themselves. `called` lists the kinds after which the text names the mark: "a
    renban line" is not every line. `count` is how many the text says there are, and `length` how
    many cells each has.
    """

    form: str = ""
    colours: tuple[str, ...] = ()
    qualities: tuple[str, ...] = ()
    text: str = ""
    cells: Cells = ()
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    boxes: tuple[int, ...] = ()
    called: tuple[str, ...] = ()
    count: int = 0
    length: int = 0


class Statement(Struct, frozen=True, omit_defaults=True):
    """One rule or remark, which holds for each of `marks`.

    With no marks, a rule is on the whole grid or on whatever has its kind's usual look. A rule
    that is `named` was only called by its name ("standard renban rules apply"), so it gives way
    to one that is spelled out for the same drawings. A remark's `about` value lists the rules of
    which it speaks, where the text names them ("digits may repeat on a little killer diagonal").
    """

    name: str
    marks: tuple[Mark, ...] = ()
    values: Mapping[str, Value] = {}
    named: bool = False


class Said(Struct, frozen=True, omit_defaults=True):
    """A sentence as it was written, and what it says. Only a "rule" has statements.

    `reason` tells the user why an "unread" sentence is so. Any other has a reason where its
    reading rests on a guess, which is then listed as an assumption. `example` is the worked
    example in it, which `rules.examples` holds against the constraints.
    """

    text: str
    status: Literal["rule", "harmless", "unread"]
    statements: tuple[Statement, ...] = ()
    reason: str = ""
    example: str = ""
