"""Another site's link that spells out a grid, to a puzzle."""

import math
import re

from fpuzzles_bridge.formats.common.draft import Draft
from fpuzzles_bridge.formats.common.unknown_fields import (
    is_bookkeeping,
    may_be_rule,
    names_a_variant,
)
from fpuzzles_bridge.formats.sources import addresses
from fpuzzles_bridge.formats.sources.payloads import unescape
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Puzzle

_TRACKING = r"(?i)utm_.*|.*clid|.*ref(errer)?|.*token|si|s?id"
_KIND = r"(?i)type|kind|mode|variants?|x"
_PLAIN = r"(?i)|0|false|no|none|classic|standard|normal|regular|sudoku|play|solve|edit|9x9"
# A value of this length may hold clues, such as cages or a jigsaw's pieces.
_LONG = 32


def read(address: str) -> Puzzle:
    """The grid with the fewest digits is the puzzle, and one that fills it up its solution.

    The site may play a variant, so whatever else in the address hints at one is unread.
    """
    fields = addresses.fields(address)
    grids = {field: cells for field in fields if (cells := addresses.grid_in(field.value))}
    givens = max(grids.values(), key=lambda cells: cells.count("."))
    draft = Draft(Grid.standard(math.isqrt(len(givens))), "text")
    for cell, mark in zip(draft.grid.cells, givens, strict=True):
        if mark != ".":
            draft.add_given(cell, int(mark, 17))
    solution = None
    for field in fields:
        cells = grids.get(field, "")
        if re.fullmatch(givens, cells):
            solution = solution if "." in cells or cells == givens else cells
        elif cells or _hints_at_a_variant(field):
            shown = f"{field.name}={field.value}".lstrip("=")
            draft.keep("address", shown, f"the part {shown[:40]!r} of the link")
    if len(fields) == addresses.MOST_FIELDS:
        draft.keep("address", "", "the rest of a very long link")
    if names_a_variant(host := re.split("[/?#]", address)[0]):
        draft.keep("address", host, f"the site {host[:60]!r}, which is named after a variant")
    return draft.finish(title="", author="", rules="", solution=solution)


def _hints_at_a_variant(field: addresses.Field) -> bool:
    name, value = field.name, unescape(field.value).replace("+", " ").rstrip(".,:!")
    if not name:
        return names_a_variant(value)
    if re.fullmatch(_TRACKING, name) or re.fullmatch(_PLAIN, value):
        return False
    if re.fullmatch(_KIND, name) or names_a_variant(name) or len(value) >= _LONG:
        return not is_bookkeeping(name)
    return value != "true" and may_be_rule(name, value)
