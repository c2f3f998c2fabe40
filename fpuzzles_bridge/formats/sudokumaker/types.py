"""SudokuMaker's types of constraint, and the style that each has by default."""

from enum import IntEnum

from fpuzzles_bridge.formats.common.documents import Document

ORIGIN = "sudokumaker"
VERSION = "1.5.0"


class Type(IntEnum):
    GIVENS = 0
    REGIONS = 1
    FALLING_DIAGONAL = 10
    RISING_DIAGONAL = 11
    ANTI_KING = 12
    ANTI_KNIGHT = 13
    DISJOINT_GROUPS = 14
    NONCONSECUTIVE = 15
    GLOBAL_ENTROPY = 16
    EVEN = 100
    ODD = 101
    MAXIMUM = 102
    MINIMUM = 103
    DIFFERENCE = 200
    RATIO = 201
    XV = 202
    THERMOMETER = 300
    KILLER_CAGES = 301
    CLONE = 302
    QUADRUPLE = 303
    LOOK_AND_SAY_CAGES = 304
    DIFFERENT_VALUES = 305
    COUNTING_CIRCLES = 306
    RENBAN = 400
    WHISPER = 401
    PALINDROME = 402
    BETWEEN_LINES = 403
    REGION_SUM_LINES = 404
    SEQUENCE = 405
    ENTROPY_LINES = 406
    LOCKOUT_LINES = 407
    ARROW = 408
    DOUBLE_ARROW = 409
    LITTLE_KILLERS = 500
    SANDWICH_SUMS = 501
    X_SUMS = 502
    SKYSCRAPERS = 503
    NUMBERED_ROOMS = 504
    ROW_INDEXER = 600
    COLUMN_INDEXER = 601
    CUSTOM = 1000
    COSMETIC_LINES = 2000
    COSMETIC_CAGES = 2001
    COSMETIC_SYMBOLS = 2002
    ROWS_AND_COLUMNS = 2003
    FOG_LIGHTS = 4000
    FOG_TRIGGERS = 4001

    @property
    def key(self) -> str:
        """The name under which its clues are filed: "killer-cages"."""
        return self.name.lower().replace("_", "-")


JOINED_WHERE_THEY_TOUCH = (Type.RENBAN, Type.REGION_SUM_LINES)
"""Within one entry of these types, lines that share a cell are one clue."""


def style(kind: Type, colour: str) -> Document:
    """The `style` field, if this type has one, for an entry drawn in a colour."""
    rim = {"thickness": 0.02, "color": colour}
    circle = {"size": 0.8, "fill": "#ffffff", "stroke": rim}
    with_ends = {"lines": {"thickness": 0.1, "color": colour}, "endPoints": circle}
    cage = {"text": {"color": colour}, "cage": {"color": colour}}
    special: dict[Type, Document] = {
        Type.FALLING_DIAGONAL: rim,
        Type.RISING_DIAGONAL: rim,
        Type.EVEN: {"color": colour, "size": 0.8},
        Type.ODD: {"color": colour, "size": 0.8},
        Type.THERMOMETER: {"color": colour, "thickness": 0.3, "bulbRadius": 0.4},
        Type.KILLER_CAGES: cage,
        Type.LOOK_AND_SAY_CAGES: cage,
        Type.QUADRUPLE: {"singleLine": False},
        Type.DIFFERENT_VALUES: {"color": colour, "offset": 0.1},
        Type.COUNTING_CIRCLES: circle | {"fill": colour, "stroke": rim | {"color": "#000000"}},
        Type.BETWEEN_LINES: with_ends,
        Type.LOCKOUT_LINES: with_ends,
        Type.DOUBLE_ARROW: with_ends,
        Type.ARROW: {"bulb": circle, "arrow": rim | {"thickness": 0.05, "headSize": 0.35}},
        Type.LITTLE_KILLERS: {"text": {"color": colour}, "arrow": {"color": colour}},
    }
    if kind in special:
        return {"style": special[kind]}
    if kind < Type.EVEN or Type.DIFFERENCE <= kind <= Type.XV:
        return {}
    is_line = Type.RENBAN <= kind < Type.LITTLE_KILLERS
    return {"style": {"color": colour} | ({"thickness": 0.15} if is_line else {})}


def colour_of(entry: Document) -> str:
    """The main colour in an entry's style, or "" where it has none."""
    found = entry.get("style")
    if not isinstance(found, dict):
        return ""
    for part in (found, *map(found.get, ("lines", "cage", "arrow", "text"))):
        colour = part.get("color", part.get("fill")) if isinstance(part, dict) else None
        if isinstance(colour, str):
            return colour
    return ""
