"""How large an input may be. Each limit is well above what a real puzzle needs."""

from typing import NamedTuple

from fpuzzles_bridge.model.errors import LimitError


class Limit(NamedTuple):
    """At most `most` of `what`."""

    most: int
    what: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.error()

    def error(self) -> LimitError:
        return LimitError("too-large", f"the input is past the limit of {self.most:,} {self.what}")


SOURCE = Limit(4_000_000, "bytes in a file or characters of JSON")
TEXT = Limit(1_000_000, "characters of pasted text or HTML")
PAYLOAD = Limit(500_000, "characters in a link's payload")
UNPACKED = Limit(4_000_000, "characters after unpacking")
VALUES = Limit(300_000, "values in a puzzle's data")
NESTING = Limit(32, "levels of nesting")
LINKS = Limit(50, "puzzle links in one text")
TYPED = Limit(50_000, "characters in a typed grid")
SIDE = Limit(32, "rows or columns, padding included")
DRAWINGS = Limit(10_000, "drawings")
POINTS = Limit(100_000, "points and cells in all drawings")
PATHS = Limit(250_000, "characters in all SVG paths")
CONSTRAINTS = Limit(5_000, "constraints")
CLUE_CELLS = Limit(50_000, "cells and numbers in all constraints")
TERM_TEXT = Limit(1_000_000, "characters in the saved terms of all rules")
TERM_DEPTH = Limit(120, "operations within each other in a rule")
TERM_DIGITS = Limit(40, "decimal places in a number that a rule works out")
LAYERS = Limit(200, "layers")
LAYER_VALUES = Limit(1_000, "values that an unknown may take")
LAYER_PLACES = Limit(1_000, "unknowns of one name")
LAYER_BULK = Limit(200_000, "values of all the unknowns besides the digits")
VALUE_RANGE = Limit(500, "numbers from the least value of a cell to the greatest")
SCRIPTS = Limit(8, "scripts on one puzzle")
SECTIONS = Limit(1_000, "sentences, ids or unread items that a script names")
LABEL = Limit(200, "characters in the text of a script's drawing")
TERM_BULK = Limit(4_000_000, "cases that the solver must write out for all rules")
FORMULA = Limit(900, "megabytes for the solver's formula")
RULES = Limit(30_000, "characters of rule text")
RESPONSE = Limit(4_000_000, "bytes in a server's reply")
REDIRECTS = Limit(5, "redirects")

SMALLEST_SIDE = 3
# Of the real grid, without its padding.
LARGEST_SIDE = 16
# No place or size on the page is farther from the grid's corner, in cell widths.
FARTHEST = 200
# No digit, total, thickness or other number is larger. A product cage needs the room.
LARGEST_NUMBER = 10**15
